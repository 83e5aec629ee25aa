#include "server/games.hpp"

#include <fmt/core.h>

#include "outflank/records/fields.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/text.hpp"

namespace outflank::cli {
namespace {

Variation line_from(const Json& object, const Position& start, int nesting) {
  if (nesting > max_nesting) throw too_deep("variations");
  const Replay played = replay(start, parse_line(object.at("moves").get<std::string>()));
  if (played.illegal)
    throw std::invalid_argument(
        fmt::format("move {}: {}", played.illegal->number, played.illegal->describe()));
  Variation line = {{played.moves.begin(), played.moves.end()}};
  if (!object.contains("notes")) return line;
  for (const Json& note : object.at("notes")) {
    const std::size_t index = line.annotations.size();
    if (index == line.moves.size()) throw std::invalid_argument("there are more notes than moves");
    Annotation& annotation =
        line.annotations.emplace_back(Annotation{.mark = note.value("mark", ""),
                                                 .glyphs = note.value("glyphs", std::vector<int>()),
                                                 .comment = note.value("comment", "")});
    if (annotation.mark.find_first_not_of("?!") != std::string::npos) annotation.mark.clear();
    std::erase_if(annotation.glyphs, [](int glyph) { return glyph <= 0; });
    for (const Json& variation : note.at("variations"))
      annotation.variations.push_back(line_from(variation, played.positions[index], nesting + 1));
  }
  return line;
}

Json line_object(const Position& start, const Variation& line,
                 const std::function<void(const IllegalMove&)>& on_illegal) {
  const Replay played = replay(start, line.moves);
  Json notes = Json::array();
  for (std::size_t i = 0; i < std::min(line.annotations.size(), played.moves.size()); ++i) {
    const Annotation& annotation = line.annotations[i];
    Json variations = Json::array();
    for (const Variation& variation : annotation.variations) {
      if (const auto illegal = replay(played.positions[i], variation.moves).illegal)
        on_illegal(*illegal);
      variations.push_back(line_object(played.positions[i], variation, on_illegal));
    }
    notes.push_back({{"mark", annotation.mark},
                     {"glyphs", annotation.glyphs},
                     {"comment", annotation.comment},
                     {"variations", std::move(variations)}});
  }
  return {{"moves", names(Line(played.moves.begin(), played.moves.end()))},
          {"notes", std::move(notes)}};
}

}  // namespace

Rules rules_from(const Json& rules) {
  const Rules chosen = {.size = rules.at("size"),
                        .goal = rules.at("anti") ? Goal::fewest_discs : Goal::most_discs,
                        .opening = rules.at("free_opening") ? Opening::free : Rules().opening};
  return Position(chosen).rules();  // That refuses a size which there is not.
}

Game game_from(const Json& object) {
  Record record;
  std::vector<Tag> tags;
  if (object.contains("tags")) {
    for (const Json& tag : object.at("tags")) tags.push_back({tag.at(0), tag.at(1)});
  }
  set_fields(record, tags);
  Game& game = record.game;
  const Rules rules = rules_from(object.at("rules"));
  const std::string board = object.value("start", "");
  std::string_view rest = board;
  const std::optional<Position> start = board.empty() ? Position(rules) : take_obf(rest, rules);
  if (!start) throw std::invalid_argument(in_quotes(board) + " is not a board and a side to move");
  game.start = *start;
  Variation line = line_from(object, game.start, 0);
  game.moves = std::move(line.moves);
  game.annotations = std::move(line.annotations);
  return game;
}

Json game_object(const Record& record, std::vector<std::string>& messages) {
  const Game& game = record.game;
  Json object =
      line_object(game.start, {game.moves, game.annotations}, [&](const IllegalMove& illegal) {
        messages.push_back(fmt::format("{}: a variation is cut short: {}",
                                       render::place_of(record.origin, game), illegal.describe()));
      });
  Json tags = Json::array();
  for (const auto& [tag, value] : fields_of(game)) {
    if (!value.empty()) tags.push_back(Json::array({tag, value}));
  }
  object.update({{"start", to_obf(game.start)},
                 {"rules", render::rules_json(game.start.rules())},
                 {"tags", std::move(tags)}});
  return object;
}

Json opened_games(GameReader& reader, const std::atomic<bool>* stop) {
  Json games = Json::array();
  std::vector<std::string> messages;
  for (std::size_t count = 1; const std::optional<Record> record = reader.next(); ++count) {
    if (stop != nullptr && *stop) throw Interrupted();
    if (count > max_opened_games) {
      throw std::invalid_argument(fmt::format(
          "there are more games than the limit of {}; \"outflank convert\" can pick some out",
          grouped(max_opened_games)));
    }
    const Replay played = replay(record->game);
    if (record->fault || played.illegal) messages.push_back(render::fault_text(*record, played));
    for (const std::string& remark : record->remarks)
      messages.push_back(render::place_of(record->origin, record->game) + ": " + remark);
    if (!record->fault) games.push_back(game_object(*record, messages));
  }
  return {{"games", std::move(games)}, {"messages", messages}};
}

}  // namespace outflank::cli
