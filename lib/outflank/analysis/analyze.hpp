#pragma once

#include <optional>
#include <vector>

#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/report.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

struct AnalysisOptions {
  /// Moves made with this many empties or fewer are solved exactly.
  int exact_empties = 0;
  /// Earlier moves are estimated by a search of this many plies, or more if they look bad; 0 for
  /// none.
  int depth = 0;
  /// This many moves at the start were given to the players, and are not graded.
  int assigned_moves = 0;
  /// Give the value of every legal move. In the endgame that takes several times as long.
  bool all_moves = false;
  /// Search only the move with this number.
  std::optional<int> only_move;
  /// Go over the game again and again, deeper each time, for this long. The depth and the exact
  /// empties are then the most that it goes to.
  std::optional<double> seconds;

  /// What takes a second or two for a game with the rules of `position`.
  static AnalysisOptions usual_for(const Position& position) {
    const Budget budget = Budget::thorough(position.rules());
    return {budget.exact_empties, budget.depth.value_or(0)};
  }
};

/// The slow half of an analysis, with a finding for each move. Exact ones among the `earlier`
/// findings are kept. Unless it is limited by time, the result is the same whatever `solver` has
/// searched before, and however many threads help it.
std::vector<Finding> search_moves(const Replay& game, const AnalysisOptions& options,
                                  Solver& solver, std::vector<Finding> earlier = {});
/// The quick half: grades, notes and explanations.
GameReport report_on(const Replay& game, std::vector<Finding> findings,
                     const AnalysisOptions& options);

inline GameReport analyze(const Replay& game, const AnalysisOptions& options, Solver& solver) {
  return report_on(game, search_moves(game, options, solver), options);
}

}  // namespace outflank
