#pragma once

#include "outflank/analysis/report.hpp"

namespace outflank {

/// Grades first by the change of result, then by the discs lost.
Grade grade(const Comparison& comparison);

}  // namespace outflank
