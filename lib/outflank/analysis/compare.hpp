#pragma once

// The searches behind an analysis. Their results are the same whatever `solver` has searched
// before.

#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// A position's exact score, and best play from it.
struct BestPlay {
  Score score;
  Line line;

  static BestPlay find(const Position& position, Solver& solver);
};

/// `next` is best play from the position after `move` and any forced pass. Since that gives the
/// move's value, a single null window usually proves that none is better.
Comparison compare_exactly(const Position& before, Square move, const BestPlay& next,
                           Solver& solver);

/// Every legal move, best first. The `played` one and all contenders get a search of the same
/// `depth`, since values from unlike searches would make false spikes.
std::vector<AssessedMove> estimate_choices(const Position& before, Square played, int depth,
                                           Solver& solver);
Comparison compare_estimates(const Position& before, Square move,
                             const std::vector<AssessedMove>& choices, int depth, Solver& solver);

}  // namespace outflank
