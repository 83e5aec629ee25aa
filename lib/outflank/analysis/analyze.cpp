#include "outflank/analysis/analyze.hpp"

#include <algorithm>

#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/explanation.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/analysis/openings.hpp"

namespace outflank {

GameReport analyze(const Replay& game, const AnalysisOptions& options, Solver& solver) {
  GameReport report{.end = game.end()};
  if (options.assigned_moves == 0) report.opening = opening_name(game);
  report.moves.reserve(game.moves.size());
  // Backward, because each position's best play gives the value of the move that led to it.
  std::optional<BestPlay> next;
  for (int number = game.length(); number > 0; --number) {
    const Position& before = game.positions[number - 1];
    MoveReport move{number, before, game.moves[number - 1], number <= options.assigned_moves};
    if (before.empty_count() <= std::max(options.exact_empties, options.depth)) {
      if (!next) next = BestPlay::find(game.positions[number], solver);
      move.comparison = compare_exactly(before, move.move, *next, solver);
      next = {move.comparison->best_value, move.comparison->best_line};
      if (options.all_moves) move.choices = solver.solve(before, {.all_moves = true}).moves;
    } else if (options.depth > 0) {
      std::vector<AssessedMove> choices =
          estimate_choices(before, move.move, options.depth, solver);
      move.comparison = compare_estimates(before, move.move, choices, options.depth, solver);
      if (options.all_moves) move.choices = std::move(choices);
    }
    if (move.comparison && move.mobility() > 1 && !move.is_assigned) {
      move.grade = grade(*move.comparison);
      if (move.grade >= Grade::inaccuracy) move.explanation = explain(before, *move.comparison);
    }
    move.notes = notes_on(move);
    report.moves.push_back(std::move(move));
  }
  std::ranges::reverse(report.moves);
  return report;
}

}  // namespace outflank
