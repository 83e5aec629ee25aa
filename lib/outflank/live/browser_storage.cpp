#include "outflank/live/browser_storage.hpp"

#include "outflank/collection/intake.hpp"
#include "outflank/play/match.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/notation/notation.hpp"

namespace outflank::live {
namespace {

/// Its form is that of `pack_game`. If the user had promoted a variation, the game as it was really
/// played and its result are under "recorded", and become the main line again.
Game game_in_storage(const Json& value) {
  Game game = unpack_game(value.dump());
  if (!value.contains("recorded")) return game;
  const Json& recorded = value.at("recorded");
  const Replay played = replay(game.start, parse_line(recorded.at("moves").get<std::string>()));
  if (recorded.at("ending").empty() && !played.end().is_over()) return game;

  MoveTree tree(game);
  tree.lead_with(played.moves);
  Record record;
  record.game = std::move(game);
  tree.write_to(record.game, played.moves.size());
  record.game.result = {};
  for (const Json& tag : recorded.at("ending"))
    set_field(record, tag.at(0).get<std::string>(), tag.at(1).get<std::string>());
  return record.game;
}

Match match_in_storage(const Json& value) {
  const Json& computer = value.at("computer");
  Match match = {
      .game = unpack_game(Json({{"start", value.at("start")},
                                {"rules", value.at("rules")},
                                {"tags", Json::array()},
                                {"moves", ""}})
                              .dump()),
      .is_computer = {computer == "black", computer == "white"},
      .level = Level::parse(value.at("level").get<std::string>()).value_or(Level::medium())};
  for (const Json& move : value.at("moves"))
    match.game.moves.push_back(parse_line(move.get<std::string>()).at(0));
  if (const auto side = match.lone_person()) match.game.player(*side) = nameless_person;
  if (const int minutes = value.at("minutes"); minutes > 0) match.set_time_limit(60.0 * minutes);
  for (const Side side : both_sides)
    match.clocks[side].seconds_used =
        value.at("seconds").at(render::side_json(side).get<std::string>());
  if (const Json& forfeit = value.at("forfeit"); !forfeit.is_null())
    match.forfeit(forfeit == "time" ? Ending::time : Ending::resignation);
  return match;
}

}  // namespace

Json take_in_storage(const Call& call) {
  const Json& value = call.fields.at("value");
  Game game;
  std::optional<GameState> state;
  if (call.text("key") != "outflank play") {
    game = game_in_storage(value);
  } else if (!value.at("match").is_null()) {
    const Match match = match_in_storage(value.at("match"));
    game = match.record();
    if (!match.is_over()) state = GameState::under_way;
  }
  // The page always had a board, even if nothing was ever put on it.
  if (game.moves.empty() && game.comment.empty() && game.has_usual_start())
    return {{"is_new", false}};
  const std::string content = value.dump();
  return {{"is_new", take_in_once(call.collection, fmt::format("browser/{}", text_hash(content)),
                                  content, game, state)}};
}

}  // namespace outflank::live
