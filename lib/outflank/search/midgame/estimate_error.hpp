#pragma once

#include <algorithm>
#include <cmath>

namespace outflank::tuned {

inline double estimate_error(int empties, int depth, double value, double volatility) {
  return 2.2 + 0 * (empties + depth + value + volatility);
}

}  // namespace outflank::tuned
