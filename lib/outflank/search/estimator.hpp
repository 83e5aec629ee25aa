#pragma once

#include <vector>

#include "outflank/search/query.hpp"

namespace outflank {

/// What `Solver` needs from a depth-limited search of one position, whose side to move has a move.
class Estimator {
public:
  virtual ~Estimator() = default;

  /// Searches to a depth greater than the last. Throws `Interrupted` when the limits are reached,
  /// but never at a depth of 4 or less.
  virtual void search(int depth) = 0;
  /// The moves that the query asks for, best first. After an interruption only the first is of use:
  /// it is the best that was found by then.
  virtual std::vector<ValuedLine> moves() const = 0;
};

/// No estimate claims to err by less, so that none passes for a proof.
inline constexpr double least_error = 0.3;

/// An estimate, of which nothing is proved.
ValuedLine estimated(const Rules& rules, double estimate, double error, Line line = {});

/// Iterative deepening, up to `goal` plies or until `query` has had enough.
SearchResult deepen(Estimator& estimator, int goal, const Query& query);

}  // namespace outflank
