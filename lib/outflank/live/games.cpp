#include "outflank/live/games.hpp"

#include <fmt/format.h>

#include "outflank/collection/coaching/pupil.hpp"
#include "outflank/collection/intake.hpp"
#include "outflank/collection/listing.hpp"
#include "outflank/live/position.hpp"
#include "outflank/live/study.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/write.hpp"
#include "outflank/render/views.hpp"
#include "outflank/store/envelope.hpp"

namespace outflank::live {
namespace {

constexpr int games_on_a_page = 50;

GameSearch search_in(const Call& call) {
  // The collection has the English names of openings.
  const NamedOpening* translated =
      is_ascii(call.text("opening")) ? nullptr : render::opening_called(call.text("opening"));
  return {.player = call.text("player"),
          .event = call.text("event"),
          .opening =
              translated != nullptr ? std::string(translated->names.front()) : call.text("opening"),
          .source = call.text("source"),
          .period = call.period()};
}

std::invalid_argument too_many_games(std::string_view advice) {
  return std::invalid_argument(fmt::format("there are more games than the limit of {}; {}",
                                           grouped(max_opened_games), advice));
}

/// Keeps what is not legal as a comment. The result is not that of the moves that are left.
void cut_to_legal_moves(Game& game) {
  const std::size_t length = replay(game).moves.size();
  MoveTree(game).write_to(game, length);
  if (length == 0) game.moves.clear();
  if (const std::string result = game.result.describe(game.start.rules()); !result.empty())
    game.comment = joined_comments(game.comment, "The record says " + result + '.');
  game.result = {};
}

/// By which a search finds just these games: their file's name, and after a "/" a hash of them,
/// since next week's file may have the same name.
std::string source_of(const std::vector<Record>& records) {
  if (records.empty()) return "";
  std::int64_t hash = 0;
  for (const Record& record : records)
    hash = text_hash(std::to_string(hash) + pack_game(record.game));
  return fmt::format("{}{}/{:x}",
                     std::filesystem::path(records.front().origin.file).filename().string(),
                     records.front().origin.file == records.back().origin.file ? "" : " and others",
                     static_cast<std::uint32_t>(hash));
}

/// Removes the games that an earlier reading of the same files has added and this one has not,
/// unless they have been changed. The others count as added by this one.
void replace_earlier_reading(Collection& collection, const std::vector<GameId>& earlier,
                             Opened& opened) {
  const std::set<GameId> current(opened.games.begin(), opened.games.end());
  collection.database().transaction([&] {
    for (const GameId id : earlier) {
      if (current.empty() || current.contains(id)) {
        opened.added.push_back(id);
      } else if (const auto stored = collection.find(id); stored && stored->revision == 1) {
        collection.remove(id);
      }
    }
  });
}

/// A file of progress is taken in at once, and so are the pupils of a collection.
std::vector<Input> inputs_in(const Call& call, std::vector<std::string>& notices) {
  constexpr std::size_t longest_opening_name = 60;
  std::vector<Input> inputs;
  std::string_view rest = call.files;
  for (const Json& file : call.fields.at("files")) {
    const std::string_view bytes = rest.substr(0, file.at("size").get<std::size_t>());
    rest.remove_prefix(bytes.size());
    const std::string name = file.at("name");
    if (is_sqlite_file(bytes)) merge_pupils(call.collection, bytes, name);
    if (announced_kind(bytes) == "progress") {
      const Cards cards = unpack_cards(bytes, name);
      create_directories(absolute(call.setup.progress).parent_path());
      merge_cards(call.setup.progress, cards);
      notices.push_back(call.say("{file}: took in the progress with {n:,} {n:puzzle|puzzles}",
                                 {{"file", name}, {"n", cards.size()}}));
      continue;
    }
    const NamedOpening* opening =
        bytes.size() <= longest_opening_name ? render::opening_called(bytes) : nullptr;
    inputs.push_back(
        Input::text(opening != nullptr ? transcript(opening->moves) : std::string(bytes), name));
  }
  return inputs;
}

}  // namespace

Json list(const Call& call) {
  const GameSearch search = search_in(call);
  const auto skipped = std::max<std::int64_t>(0, call.fields.value("skipped", 0));
  return {{"total", count_games(call.collection, search)},
          {"page_size", games_on_a_page},
          {"games", render::array_of(list_games(call.collection, search, games_on_a_page, skipped),
                                     render::listed_game_object)}};
}

Json remove(const Call& call) {
  if (call.fields.contains("game"))
    return {{"removed", call.collection.remove(call.game_id()) ? 1 : 0}};
  std::int64_t removed = 0;
  call.collection.database().transaction([&] {
    if (count_games(call.collection, search_in(call)) != call.fields.at("total"))
      throw std::invalid_argument(
          call.say("nothing was removed, since the list has changed meanwhile"));
    removed = remove_games(call.collection, search_in(call));
  });
  return {{"removed", removed}};
}

Json export_games(const Call& call) {
  std::string text;
  GameWriter writer("pgn", [&](std::string_view piece) { text += piece; });
  if (call.fields.contains("game")) {
    writer.write(call.collection.get(call.game_id()).game);
  } else {
    const std::vector<ListedGame> listed =
        list_games(call.collection, search_in(call), max_opened_games + 1);
    if (listed.size() > max_opened_games)
      throw too_many_games(fmt::format("\"outflank convert {}\" exports them all",
                                       render::for_shell(call.collection.file().string())));
    for (auto game = listed.rbegin(); game != listed.rend(); ++game) {
      if (const auto stored = call.collection.find(game->id)) writer.write(stored->game);
    }
  }
  Json omissions = Json::array();
  for (const auto& [omission, games] : writer.finish().omissions) omissions.push_back(omission);
  return {{"text", text}, {"omissions", omissions}};
}

Json Opened::view() const {
  return {{"count", games.size()},
          {"game", games.empty() ? Json() : Json(games.front())},
          {"added", added},
          {"source", source},
          {"messages", messages}};
}

Opened open_games(Language say, Collection& collection, GameReader& reader,
                  const std::atomic<bool>* stop) {
  Opened opened;
  const auto tell = [&](const Record& record, const std::string& text) {
    opened.messages.push_back(render::place_of(record.origin, record.game, say) + ": " + text);
  };
  std::vector<Record> records;
  for (std::size_t count = 1; std::optional<Record> record = reader.next(); ++count) {
    if (Limits{.stop = stop}.reached()) throw Interrupted();
    if (count > max_opened_games) throw too_many_games("\"outflank convert\" can pick some out");
    const Replay played = replay(record->game);
    if (record->fault || played.illegal)
      opened.messages.push_back(render::fault_text(*record, played, say));
    for (const std::string& remark : record->remarks) tell(*record, remark);
    if (record->fault) continue;
    if (played.illegal) cut_to_legal_moves(record->game);
    if (contains(pack_game(record->game), undecoded_mark)) {
      tell(*record,
           say("not opened, as it has letters that could not be read; choose its encoding"));
    } else {
      records.push_back(std::move(*record));
    }
  }

  if (!records.empty() && records.front().game.black.starts_with('#'))
    opened.messages.push_back(
        say("The players have only numbers. For their names, open the file again together with its "
            ".jou and .trn files."));
  opened.source = source_of(records);
  const auto on_added = [&](const Record& record, const Addition& addition) {
    opened.games.push_back(addition.id);
    if (addition.is_new) opened.added.push_back(addition.id);
    if (const std::string notice = conflict_notice(addition); !notice.empty()) tell(record, notice);
    if (addition.is_turned)
      tell(record,
           say("the collection has a mirror image of this game, and shows it that way round"));
  };
  add_records(collection, records,
              {.on_added = on_added, .on_refused = tell, .source = opened.source});
  if (const std::size_t old = opened.games.size() - opened.added.size();
      old > 0 && records.size() > 1)
    opened.messages.push_back(
        say("Your collection already had {n:,} of these games.", {{"n", old}}));
  if (!opened.games.empty()) remember_game(collection, opened.games.front());
  return opened;
}

Json open_files(const Call& call) {
  ReadOptions options = {.rules = call.rules(), .encoding = call.text("encoding")};
  if (const std::string layout = call.text("layout"); !layout.empty())
    options.layout = layout == "lines" ? Layout::lines : Layout::wrapped;
  std::vector<std::string> notices;
  std::set<std::string> doubts;
  options.on_notice = [&](const ReadNotice& notice) {
    if (notice.remedy != ReadNotice::Remedy::none)
      doubts.insert(notice.remedy == ReadNotice::Remedy::encoding ? "encoding" : "layout");
    if (notices.size() < max_opened_games) notices.push_back(notice.with_place());
  };
  GameReader reader(inputs_in(call, notices), options);
  Opened opened = open_games(call.say, call.collection, reader, &call.stop);
  replace_earlier_reading(call.collection, call.fields.value("replaces", std::vector<GameId>()),
                          opened);
  opened.messages.insert(opened.messages.begin(), notices.begin(), notices.end());
  Json view = opened.view();
  view["doubts"] = doubts;
  return view;
}

Json open_example(const Call& call) {
  const Position position = replay(call.line()).end();
  const std::vector<Record> examples = index_examples(call.setup, position).examples;
  const auto place = call.fields.at("place").get<std::size_t>();
  if (place >= examples.size()) throw std::invalid_argument("the index has no such game");
  const GameId id = call.collection.add(examples[place].game, "index").id;

  const Replay played = replay(call.collection.get(id).game);
  const auto same = std::ranges::find(played.positions, canonical(position), canonical);
  const bool is_turned = same != played.positions.end() && *same != position;
  return {{"game", id},
          {"number", same - played.positions.begin()},
          {"message", is_turned ? Json(call.say("This game is shown as it was recorded, which is a "
                                                "mirror image of the position that you came from."))
                                : Json()}};
}

}  // namespace outflank::live
