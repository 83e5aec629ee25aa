#include "outflank/search/estimator.hpp"

#include <cmath>
#include <utility>

#include "outflank/search/prover.hpp"

namespace outflank {

ValuedLine estimated(const Rules& rules, double estimate, double error, Line line) {
  return {{Bounds::widest(rules), static_cast<Score>(std::lround(estimate))},
          Valuation::with_error(estimate, error),
          std::move(line)};
}

SearchResult deepen(Estimator& estimator, int goal, const Query& query) {
  const auto result_at = [&](int depth) {
    std::vector<ValuedLine> moves = estimator.moves();
    return SearchResult{moves.front(), std::move(moves), depth};
  };
  SearchResult result;
  // Steps of two plies take less time in all than steps of one, and their values swing less.
  for (int depth = 2 - goal % 2; depth <= goal; depth += 2) {
    try {
      estimator.search(depth);
    } catch (const Interrupted&) {
      if (result.moves.size() == 1) result = result_at(depth - 2);
      result.interrupted = true;
      break;
    }
    result = result_at(depth);
    if (query.on_progress) query.on_progress(result);
    if (query.is_enough && query.is_enough(result)) break;
  }
  return result;
}

}  // namespace outflank
