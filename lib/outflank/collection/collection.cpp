#include "outflank/collection/collection.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "outflank/board/shapes.hpp"
#include "outflank/collection/same_game.hpp"
#include "outflank/collection/schema.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/result_check.hpp"
#include "outflank/records/text/words.hpp"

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

/// The words for how a game differs from a standard one.
std::string variant_of(const Position& start) {
  std::string words = variant_name(start.rules());
  if (has_lone_corner(start.player() | start.opponent(), start.rules()))
    append_part(words, " ", "handicap");
  return words;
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
    throw std::invalid_argument("variations and notes need a first move that has been played");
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
    auto known = database_.number("SELECT game FROM sources WHERE hash = ?", {hash});
    // A study may have been given other moves since it was made of this record.
    if (known && !given.moves.empty() && !play_of(get(*known).game).starts_with(play_of(given))) {
      database_.run("DELETE FROM sources WHERE hash = ?", {hash});
      known.reset();
    }
    if (const std::optional<GameId> same = known ? known : find_same(*this, given)) {
      const Game stored = change(*same, [&](StoredGame& old) {
                            if (!known && !have_sides_exchanged(old.game, given))
                              complete(old, given);
                          }).game;
      const auto result_of = [](const Game& each) { return value_of(fields_of(each), "Result"); };
      const bool has_same_play = play_of(stored) == play_of(given);
      addition = {.id = *same,
                  .is_turned =
                      has_same_play && (stored.start != given.start || stored.moves != given.moves),
                  .has_other_result = has_same_play && given.result.has_score() &&
                                      result_of(stored) != result_of(given),
                  .has_other_side = have_sides_exchanged(stored, given)};
    } else {
      addition = {insert(given, state.value_or(state_of(given))), true};
    }
    database_.run("INSERT OR IGNORE INTO sources VALUES (?, ?, ?)", {hash, source, addition.id});
  });
  return addition;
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
  const Replay played = replay(game);
  const std::string opening(opening_name(played).value_or(""));
  const std::string result = is_contradicted(game.result, played.end())
                                 ? DiscCount::awarded(played.end()).text()
                                 : value_of(fields_of(game), "Result");
  database_.run(
      "UPDATE games SET (revision, state, black, white, event, date, opening, variant, result, "
      "moves, day, play, black_key, white_key, event_key, opening_key) = "
      "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
      {stored.revision, name(stored.state), game.black, game.white, game.event, game.date, opening,
       variant_of(game.start), result, std::ssize(game.moves), iso_date(game.date),
       text_hash(play_of(game)), name_key(game.black), name_key(game.white), name_key(game.event),
       name_key(opening), stored.id});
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

void Collection::remove_all(const std::set<GameId>& ids) {
  database_.transaction([&] {
    for (const GameId id : ids) {
      if (!remove(id)) throw NoSuchGame(id);
    }
  });
}

std::string Collection::setting(std::string_view name) const {
  return database_.text("SELECT value FROM settings WHERE name = ?", {name}).value_or("");
}

void Collection::set(std::string_view name, std::string_view value) {
  if (setting(name) != value)
    database_.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

}  // namespace outflank
