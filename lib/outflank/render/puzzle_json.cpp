#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::render {
namespace {

Json puzzle_object(const Puzzle& puzzle) {
  const auto& [origin, game, played] = puzzle.source;
  Json source = origin ? about(*origin, game) : Json::object();
  source["event"] = or_null(game.event);
  source["date"] = or_null(game.date);
  source["transcript"] = game.has_usual_start() ? Json(transcript(game.moves)) : Json();
  source["played"] = played ? Json(played->name()) : Json();
  Json refutations = Json::object();
  for (const auto& [move, refutation] : puzzle.refutations) {
    if (!puzzle.task.answers.contains(move)) refutations[move.name()] = names_of(refutation.line);
  }
  Json object = {
      {"id", puzzle.id()},
      {"position", to_obf(puzzle.position())},
      {"rules", rules_json(puzzle.position().rules())},
      {"kind", puzzle.task.kind},
      {"task", puzzle.task.text()},
      {"within",
       puzzle_kind(puzzle.task.kind).traits.counts_moves ? Json(puzzle.task.target) : Json()},
      {"solution", puzzle.solution().name()},

      {"line", names_of(puzzle.line)},
      {"moves", scores_of(puzzle.moves)},
      {"exact", puzzle.moves.front().value.is_exact()},
      {"refutations", refutations},
      {"themes", puzzle.themes},
      {"difficulty", puzzle.difficulty},
      {"band", band_of(puzzle.difficulty)},
      {"source", source}};
  if (!puzzle.task.answers.empty()) object["answers"] = names_of(puzzle.task.answers);
  return object;
}

/// Each legal move has its `line`. A wrong one has the reason `why`; a right one the `next` turn,
/// unless it reaches the goal.
Json turn_object(const Task& task, Solver& solver) {
  Json moves = Json::object();
  for (const Square move : task.position.legal_moves()) {
    if (keeps_goal(task, move, solver)) {
      const auto [line, next] = defend(task, move, solver);
      moves[move.name()] = {{"line", names(line)},
                            {"next", next ? turn_object(*next, solver) : Json()}};
    } else {
      const Refutation refutation = refute(task, move, solver);
      moves[move.name()] = {{"line", names(refutation.line)}, {"why", refutation.text(task)}};
    }
  }
  return {{"best", best_goal_move(task, solver).name()}, {"moves", std::move(moves)}};
}

}  // namespace

std::string puzzle_json(const Puzzle& puzzle) {
  return line_of(puzzle_object(puzzle));
}

std::string playable_puzzle_json(const Puzzle& puzzle, Solver& solver) {
  Json object = puzzle_object(puzzle);
  object["hint"] =
      or_null(std::string(puzzle.themes.empty() ? "" : theme_hint(puzzle.themes.front())));
  object["played_out"] = puzzle.task.is_played_out();
  object["turn"] = turn_object(puzzle.task, solver);
  return line_of(object);
}

std::string progress_json(const ThemeProgress& row) {
  return line_of({{"theme", row.theme},
                  {"puzzles", row.puzzles},
                  {"seen", row.seen},
                  {"learned", row.learned},
                  {"due", row.due},
                  {"tries", row.tries},
                  {"solved", row.solved}});
}

}  // namespace outflank::render
