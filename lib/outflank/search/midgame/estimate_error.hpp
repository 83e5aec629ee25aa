#pragma once

#include <algorithm>
#include <cmath>

namespace outflank::tuned {

/// The standard deviation of a search's value, in discs like the board's `volatility`.
/// `spare_plies` are as `Midgame::Settings` counts them.
///
/// The numbers are fitted to solved positions with 9 to 24 empties, from tournaments and from
/// random play, and to far deeper searches of earlier ones. tests/benchmarks/judgement checks them.
inline double estimate_error(double volatility, int empties, int depth, int spare_plies) {
  // In the first moves, searches agree with each other better than with the truth.
  if (spare_plies < 0) return std::max(volatility, 1.2) * (0.77 + 4.7 / (4.5 + depth));
  // Every line ends in a solved board, so only the pruning errs. Near the end there is little of
  // it.
  const double pruning = std::clamp((empties - 10) / 9.0, 0.0, 1.0) * std::pow(0.85, spare_plies);
  return std::max(0.9 * volatility * pruning, 0.3);
}

}  // namespace outflank::tuned
