#include "outflank/analysis/analyze.hpp"

#include <algorithm>

#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/notes.hpp"

namespace outflank {
namespace {

/// `value` is the played move's, so a single null window usually proves that none is better.
Comparison compare_exactly(const Position& before, Square move, Score value, Solver& solver) {
  const bool has_better = before.legal_moves().size() > 1 && solver.reaches(before, value + 2);
  if (!has_better) return {value, move, value, true};
  const Score best_value = solver.score(before, {value + 2, Bounds::widest(before.rules()).upper});
  return {value, solver.first_best_move(before, best_value).square(), best_value, true};
}

/// Both moves are searched alike, to the same depth: values from unlike searches make false spikes.
Comparison compare_estimates(const Position& before, Square move, int depth, Solver& solver) {
  const auto value_of = [&](Square square) {
    return -solver.estimate(before.after(square), depth - 1).score;
  };
  const Square best = solver.estimate(before, depth).move.value_or(move).square();
  const Score value = value_of(move);
  const Score best_value = best == move ? value : value_of(best);
  return best_value > value ? Comparison{value, best, best_value, false}
                            : Comparison{value, move, value, false};
}

}  // namespace

GameReport analyze(const Replay& game, const AnalysisOptions& options, Solver& solver) {
  GameReport report{.end = game.end()};
  // Backward, because each position's exact score is the value of the move that led to it.
  std::optional<Score> next_score;
  for (int number = game.length(); number > 0; --number) {
    const Position& next = game.positions[number];
    MoveReport move{number, game.positions[number - 1], game.moves[number - 1]};
    if (move.before.empty_count() <= options.exact_empties) {
      if (!next_score) next_score = solver.score(next);
      const Score value = next.side() == move.before.side() ? *next_score : -*next_score;
      move.comparison = compare_exactly(move.before, move.move, value, solver);
      next_score = move.comparison->best_value;
    } else if (options.depth > 0 && Solver::can_estimate(move.before)) {
      move.comparison = compare_estimates(move.before, move.move, options.depth, solver);
    }
    if (move.comparison && move.mobility() > 1) move.grade = grade(*move.comparison);
    move.notes = notes_on(move);
    report.moves.push_back(std::move(move));
  }
  std::ranges::reverse(report.moves);
  return report;
}

}  // namespace outflank
