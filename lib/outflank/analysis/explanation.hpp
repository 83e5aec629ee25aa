#pragma once

#include "outflank/analysis/report.hpp"

namespace outflank {

/// What a move that loses value costs and why, then what the best move does instead. It gives no
/// reason that the two lines do not show.
Explanation explain(const Position& before, const Comparison& comparison);

}  // namespace outflank
