#include "outflank/collection/collection.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "outflank/collection/schema.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/records/dates.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/limits.hpp"
#include "outflank/records/names.hpp"
#include "outflank/records/orientation.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/variant.hpp"

namespace outflank {
namespace {

constexpr std::array all_game_states = {GameState::study, GameState::played, GameState::under_way};

const std::filesystem::path& with_folder(const std::filesystem::path& file) {
  std::error_code told_when_opened;
  create_directories(absolute(file).parent_path(), told_when_opened);
  return file;
}

Game without_passes(Game game) {
  const Replay played = replay(game);
  if (played.illegal) throw std::invalid_argument(played.illegal->describe());
  game.moves.assign(played.moves.begin(), played.moves.end());
  return game;
}

/// The same text for all mirror images of a game, and for no other game.
std::string play_of(const Game& game) {
  const Game usual = in_usual_orientation({game.start, game.moves});
  return position_with_rules(usual.start) + transcript(usual.moves);
}

GameState state_of(const Game& game) {
  const bool has_ended = game.result.has_score() || game.result.ending != Ending::unstated ||
                         replay(game).end().is_over();
  return has_ended && !game.moves.empty() ? GameState::played : GameState::study;
}

/// Gives `stored` what only `other`, a record of the same game, has.
void complete(StoredGame& stored, Game other) {
  Game& game = stored.game;
  other = turned(in_usual_orientation(std::move(other)), to_usual_orientation(game).inverse());
  for (const auto text : {&Game::black, &Game::white, &Game::event, &Game::site, &Game::round}) {
    if ((game.*text).empty()) game.*text = other.*text;
  }
  if (game.date.empty() || iso_date(other.date).size() > iso_date(game.date).size())
    game.date = other.date;
  if (game.result == Result()) game.result = other.result;
  if (game.result.ending == Ending::unstated) game.result.ending = other.result.ending;
  if (!game.theoretical) game.theoretical = other.theoretical;
  for (const Tag& tag : other.other_tags) {
    if (value_of(game.other_tags, tag.name).empty()) game.other_tags.push_back(tag);
  }
  if (state_of(other) == GameState::played) stored.state = GameState::played;
  if (other.annotations.empty() && other.comment.empty()) return;
  MoveTree tree(game);
  tree.merge(MoveTree(other));
  tree.write_to(game, game.moves.size());
}

}  // namespace

std::string_view name(GameState state) {
  constexpr std::array<std::string_view, all_game_states.size()> words = {"study", "played",
                                                                          "under way"};
  return words.at(static_cast<std::size_t>(state));
}

std::int64_t text_hash(std::string_view text) {
  return static_cast<std::int64_t>(XXH3_64bits(text.data(), text.size()));
}

NoSuchGame::NoSuchGame(GameId id)
    : std::invalid_argument(fmt::format("the collection has no game {}", id)) {}

void StoredGame::edit_tree(const std::function<void(MoveTree&)>& edit) {
  MoveTree tree(game);
  edit(tree);
  const Path played = replay(game).moves;
  if (state == GameState::study) {
    if (tree.main_line() != played) game.result = {};
    return tree.write_to(game, max_squares);
  }
  tree.lead_with(played);
  if (played.empty() && !tree.first_moves().empty())
    throw std::invalid_argument("a match can have variations only once a move has been played");
  tree.write_to(game, played.size());
}

Collection::Collection(const std::filesystem::path& file)
    : file_(file), database_(with_folder(file), Database::IfMissing::create) {
  prepare_collection(database_);
}

Addition Collection::add(const Game& game, std::string_view source,
                         std::optional<GameState> state) {
  const Game given = without_passes(game);
  const std::int64_t hash = text_hash(pack_game(given));
  Addition addition = {};
  database_.transaction([&] {
    const auto known = database_.number("SELECT game FROM sources WHERE hash = ?", {hash});
    if (const std::optional<GameId> same = known ? known : find_same(given)) {
      const Game stored =
          (known ? get(*same) : change(*same, [&](StoredGame& old) { complete(old, given); })).game;
      const bool differs = stored.start != given.start || stored.moves != given.moves;
      addition = {*same, false, differs && play_of(stored) == play_of(given)};
    } else {
      addition = {insert(given, state.value_or(state_of(given))), true};
    }
    database_.run("INSERT OR IGNORE INTO sources VALUES (?, ?, ?)", {hash, source, addition.id});
  });
  return addition;
}

std::optional<GameId> Collection::find_same(const Game& game) const {
  const std::string play = play_of(game);
  const BySide<std::string> keys = {name_key(game.black), name_key(game.white)};
  // A name that either record lacks fits any other.
  Rows rows =
      database_.query(fmt::format("SELECT id, day FROM games WHERE play = ?1 AND {} AND {} AND "
                                  "(instr(day, ?4) = 1 OR instr(?4, day) = 1) ORDER BY id",
                                  keys.black.empty() ? "1" : "black_key IN (?2, '')",
                                  keys.white.empty() ? "1" : "white_key IN (?3, '')"),
                      {text_hash(play), keys.black, keys.white, iso_date(game.date)});
  while (rows.next()) {
    const Game other = get(rows.number(0)).game;
    const auto round = round_number(game.round);
    const auto other_round = round_number(other.round);
    if (play_of(other) == play && (!round || !other_round || round == other_round))
      return rows.number(0);
  }
  return std::nullopt;
}

GameId Collection::insert(const Game& game, GameState state) {
  GameId id = 0;
  database_.transaction([&] {
    database_.run("INSERT INTO games DEFAULT VALUES");
    id = database_.last_inserted();
    write({id, 1, state, without_passes(game)});
  });
  return id;
}

void Collection::write(const StoredGame& stored) {
  const Game& game = stored.game;
  const std::string record = pack_game(game);
  if (record.size() > max_record_bytes) throw too_long("the game with its notes");
  const std::string opening(opening_name(replay(game)).value_or(""));
  database_.run(
      "UPDATE games SET (revision, state, black, white, event, date, opening, variant, result, "
      "moves, day, play, black_key, white_key, event_key, opening_key) = "
      "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
      {stored.revision, name(stored.state), game.black, game.white, game.event, game.date, opening,
       variant_name(game.start.rules()), value_of(fields_of(game), "Result"),
       std::ssize(game.moves), iso_date(game.date), text_hash(play_of(game)), name_key(game.black),
       name_key(game.white), name_key(game.event), name_key(opening), stored.id});
  database_.run("INSERT OR REPLACE INTO records VALUES (?, ?)", {stored.id, record});
}

std::int64_t Collection::size() const {
  return database_.number("SELECT count(*) FROM games").value_or(0);
}

std::optional<StoredGame> Collection::find(GameId id) const try {
  Rows rows = database_.query(
      "SELECT revision, state, record FROM games JOIN records ON game = id WHERE id = ?", {id});
  if (!rows.next()) return std::nullopt;
  return StoredGame{id, rows.number(0),
                    find_named(all_game_states, rows.text(1)).value_or(GameState::played),
                    without_passes(unpack_game(rows.text(2)))};
} catch (const ReadError& error) {
  throw KeptFileError(fmt::format("{}: game {}: {}", file_.string(), id, error.what()));
}

StoredGame Collection::get(GameId id) const {
  std::optional<StoredGame> stored = find(id);
  if (!stored) throw NoSuchGame(id);
  return std::move(*stored);
}

StoredGame Collection::change(GameId id, const std::function<void(StoredGame&)>& edit) {
  StoredGame stored = {};
  database_.transaction([&] {
    const StoredGame before = stored = get(id);
    edit(stored);
    stored.game = without_passes(std::move(stored.game));
    if (stored.state == before.state && pack_game(stored.game) == pack_game(before.game)) return;
    ++stored.revision;
    write(stored);
    if (stored.game.moves != before.game.moves)
      database_.run("DELETE FROM analyses WHERE game = ?", {id});
    if (stored.game.moves != before.game.moves || stored.game.result != before.game.result)
      database_.run("DELETE FROM reviews WHERE game = ?", {id});
  });
  return stored;
}

bool Collection::remove(GameId id) {
  return database_.run("DELETE FROM games WHERE id = ?", {id}) > 0;
}

std::string Collection::setting(std::string_view name) const {
  return database_.text("SELECT value FROM settings WHERE name = ?", {name}).value_or("");
}

void Collection::set(std::string_view name, std::string_view value) {
  if (setting(name) != value)
    database_.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

}  // namespace outflank
