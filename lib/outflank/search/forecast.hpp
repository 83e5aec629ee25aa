#pragma once

#include "outflank/search/solver.hpp"

namespace outflank {

/// Builds a whole solution out of estimates: the value, the expected play, and every move's value
/// if that is asked for. The request must have a depth.
Solution forecast(const Position& position, const Request& request, Solver& solver);

}  // namespace outflank
