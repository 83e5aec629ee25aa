#include "outflank/search/forecast.hpp"

#include <algorithm>

namespace outflank {
namespace {

Solution forecast_line(const Position& position, int depth, const Limits& limits, Solver& solver) {
  Estimate next = solver.estimate(position, depth, limits);
  Solution solution{.value = {Bounds::widest(position.rules()), next.score},
                    .depth = next.depth,
                    .interrupted = next.depth < depth};
  for (Position at = position; next.move;) {
    solution.line.push_back(*next.move);
    at = at.after(*next.move);
    next = solver.estimate(at, next.move->is_pass() ? next.depth : next.depth - 1, limits);
  }
  return solution;
}

/// The position's value is that of its best move, so that the two cannot disagree.
Solution forecast_moves(const Position& position, int depth, const Limits& limits, Solver& solver) {
  Solution solution{.depth = depth};
  for (const Square square : position.legal_moves()) {
    const Solution reply = forecast_line(position.after(square), depth - 1, limits, solver);
    solution.depth = std::min(*solution.depth, *reply.depth + 1);
    solution.interrupted |= reply.interrupted;
    if (solution.moves.empty() || -reply.value.score > solution.value.score) {
      solution.value = -reply.value;
      solution.line = {square};
      solution.line.insert(solution.line.end(), reply.line.begin(), reply.line.end());
    }
    solution.moves.push_back({square, -reply.value});
  }
  return solution;
}

}  // namespace

Solution forecast(const Position& position, const Request& request, Solver& solver) {
  const int depth = request.depth.value();
  return request.all_moves && !position.must_pass()
             ? forecast_moves(position, std::max(depth, 1), request.limits, solver)
             : forecast_line(position, depth, request.limits, solver);
}

}  // namespace outflank
