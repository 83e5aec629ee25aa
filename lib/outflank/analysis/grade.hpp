#pragma once

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The result that a value promises. An estimate near zero promises nothing, and counts as a draw.
Outcome prospect(Score value, bool exact);

/// The move loses for certain, or by more than an estimate's error.
bool loses_value(const Comparison& comparison);

/// Grades first by the change of result, then by the discs lost.
Grade grade(const Comparison& comparison);

}  // namespace outflank
