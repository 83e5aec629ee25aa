#pragma once

#include "outflank/analysis/report.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

struct AnalysisOptions {
  /// Moves made with this many empties or fewer are solved exactly.
  int exact_empties = 0;
  /// Earlier moves are estimated by a search of this many plies; 0 for none.
  int depth = 0;
  /// This many moves at the start were given to the players, and are not graded.
  int assigned_moves = 0;
  /// Give the value of every legal move. In the endgame that takes several times as long.
  bool all_moves = false;

  /// What takes a second or two for a game with the rules of `position`.
  static AnalysisOptions usual_for(const Position& position) {
    const Reach reach = Solver::quick_reach(position);
    return {reach.exact_empties, reach.depth};
  }
};

/// What the searches say of one move.
struct Finding {
  std::optional<Comparison> comparison;
  std::vector<AssessedMove> choices;
};

/// The slow half of an analysis. It is the same whatever `solver` has searched before.
std::vector<Finding> search_moves(const Replay& game, const AnalysisOptions& options,
                                  Solver& solver);
/// The quick half: grades, notes and explanations.
GameReport report_on(const Replay& game, std::vector<Finding> findings,
                     const AnalysisOptions& options);

inline GameReport analyze(const Replay& game, const AnalysisOptions& options, Solver& solver) {
  return report_on(game, search_moves(game, options, solver), options);
}

}  // namespace outflank
