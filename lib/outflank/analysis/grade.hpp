#pragma once

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The result that a value promises. An estimate that leaves it in doubt counts as a draw.
Outcome prospect(const Valuation& value);

/// The least estimated loss that counts: one that the error of the search seldom explains.
double least_sure_loss(double error);
/// The move loses for certain, or by `least_sure_loss`.
bool loses_value(const Comparison& comparison);

/// Grades first by the change of result, then by the discs lost.
Grade grade(const Comparison& comparison);

}  // namespace outflank
