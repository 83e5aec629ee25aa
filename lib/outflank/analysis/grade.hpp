#pragma once

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The greatest estimated loss that the error of the search may well explain.
double doubtful_loss(double error);
/// The move loses for certain, or by more than `doubtful_loss`.
bool loses_value(const Comparison& comparison);
/// Whether it is so large that it makes a mistake in any open game.
bool is_large_loss(const Comparison& comparison);

/// Grades first by the change of result, then by the discs lost.
Grade grade(const Comparison& comparison);

}  // namespace outflank
