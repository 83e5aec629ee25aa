#include "outflank/board/sides.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/words/glossary.hpp"

namespace outflank::render {
namespace {

Json leak_json(const Leak& leak) {
  return {{"loss_per_game", to_four_places(leak.discs.value())},
          {"exact", leak.is_exact && leak.discs.count > 0}};
}

Json example_json(const Lapses::Example& example) {
  const MoveReport& move = example.move;
  Json object = about(example.origin, {.black = example.black, .white = example.white});
  object.update({{"event", or_null(example.event)},
                 {"number", move.number},
                 {"loss", example.loss()},
                 {"exact", move.comparison->exact},
                 {"explanation", move.explanation->text},
                 {"findability", findability_json(move.findability)},
                 {"rules", rules_json(move.before.rules())},
                 {"position", to_obf(move.before)},
                 {"move", move.move.name()},
                 {"best", move.comparison->best().name()},
                 {"best_line", names_of(move.comparison->best_line)},
                 {"refutation", names_of(move.comparison->played_line)},
                 {"marks", marks_json(move.explanation->marks)}});
  return object;
}

Json lapses_json(const Lapses& lapses, Json object = Json::object()) {
  object.update({{"count", lapses.count},
                 {"games", lapses.games},
                 {"games_decided", lapses.games_decided},
                 {"loss", lapses.discs},
                 {"avoidable_loss", lapses.avoidable_discs},
                 {"exact", lapses.is_exact},
                 {"examples", array_of(lapses.examples, example_json)}});
  return object;
}

}  // namespace

Json exploration_object(const Exploration& found) {
  Json object = results_json(
      found.results, {{"position", to_obf(found.position)}, {"side", side_json(found.side)}});
  object["moves"] = Json::object();
  for (const auto& [move, twins, results, margin, value] : found.moves) {
    Json& item = object["moves"][move.name()] = results_json(results);
    item.update({{"margin", to_four_places(margin.value())}, {"twins", names_of(twins)}});
    if (value) item.update({{"value", rounded(value->estimate, 2)}, {"exact", value->error == 0}});
  }
  return object;
}

std::string exploration_json(const Exploration& found, const std::vector<Exploration>& by_side) {
  Json object = exploration_object(found);
  for (const Exploration& part : by_side)
    object[part.side == part.position.side() ? "by_player" : "by_opponents"] =
        exploration_object(part);
  object["examples"] = array_of(found.examples, about_with_event);
  return line_of(object);
}

std::string index_json(std::uint64_t games, std::uint64_t bytes) {
  return line_of({{"games", games}, {"bytes", bytes}});
}

std::string habits_json(Language say, const Habits& habits, std::string_view player,
                        std::string_view command) {
  Json object = results_json(habits.results, {{"player", player}});
  object.update(strength_json(habits.strength));
  for (const Phase phase : all_phases)
    object["phases"][std::string(name(phase))] =
        leak_json(habits.by_phase[static_cast<std::size_t>(phase)]);
  for (const Side side : both_sides) {
    const auto& [results, leak] = habits.by_side[side];
    object["colours"][side_json(side).get<std::string>()] = results_json(results, leak_json(leak));
  }
  object["openings"] = Json::array();
  for (const auto& [opening, results] : habits.ranked_openings())
    object["openings"].push_back(
        results_json(results, {{"opening", opening.name}, {"side", side_json(opening.side)}}));
  object["wins_thrown_away"] = lapses_json(habits.wins_thrown_away);
  object["concepts"] = Json::array();
  for (const auto& [cause, lapses] : habits.ranked_causes())
    object["concepts"].push_back(
        lapses_json(lapses, {{"kind", cause ? Json(name(*cause)) : Json()},
                             {"title", say(words::term_for(cause).title)},
                             {"definition", say(words::term_for(cause).definition)}}));
  object["only_solved_moves"] = habits.has_ungraded_moves;
  object["main_habit"] = or_null(habits.main_habit(say));
  object["command"] = command;
  return line_of(object);
}

}  // namespace outflank::render
