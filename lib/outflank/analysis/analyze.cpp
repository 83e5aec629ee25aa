#include "outflank/analysis/analyze.hpp"

#include <algorithm>

#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/explanation.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/analysis/openings.hpp"

namespace outflank {

std::vector<Finding> search_moves(const Replay& game, const AnalysisOptions& options,
                                  Solver& solver) {
  std::vector<Finding> findings(game.moves.size());
  // Backward, because each position's best play gives the value of the move that led to it.
  std::optional<BestPlay> next;
  for (int index = game.length() - 1; index >= 0; --index) {
    const Position& before = game.positions[index];
    const Square move = game.moves[index];
    auto& [comparison, choices] = findings[index];
    if (before.empty_count() <= std::max(options.exact_empties, options.depth)) {
      if (!next) next = BestPlay::find(game.positions[index + 1], solver);
      comparison = compare_exactly(before, move, *next, solver);
      next = {comparison->best_value, comparison->best_line};
      if (options.all_moves) choices = solver.solve(before, {.all_moves = true}).moves;
    } else if (options.depth > 0) {
      choices = estimate_choices(before, move, options.depth, solver);
      comparison = compare_estimates(before, move, choices, options.depth, solver);
      if (!options.all_moves) choices.clear();
    }
  }
  return findings;
}

GameReport report_on(const Replay& game, std::vector<Finding> findings,
                     const AnalysisOptions& options) {
  GameReport report{.end = game.end()};
  if (options.assigned_moves == 0) report.opening = opening_name(game);
  report.moves.reserve(game.moves.size());
  for (int index = 0; index < game.length(); ++index) {
    auto& [comparison, choices] = findings.at(index);
    MoveReport move{index + 1,
                    game.positions[index],
                    game.moves[index],
                    index < options.assigned_moves,
                    std::move(comparison),
                    std::move(choices)};
    if (move.comparison && move.mobility() > 1 && !move.is_assigned) {
      move.grade = grade(*move.comparison);
      if (move.grade >= Grade::inaccuracy)
        move.explanation = explain(move.before, *move.comparison);
    }
    move.notes = notes_on(move);
    report.moves.push_back(std::move(move));
  }
  return report;
}

}  // namespace outflank
