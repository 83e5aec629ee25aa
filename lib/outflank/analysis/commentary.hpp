#pragma once

#include "outflank/analysis/report.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// Explains the moves of `report` that are graded an inaccuracy or worse, and praises the fine
/// ones. `depth` is that of its estimates.
void add_commentary(GameReport& report, Solver& solver, int depth);

}  // namespace outflank
