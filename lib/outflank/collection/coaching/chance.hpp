#pragma once

#include <span>

namespace outflank {

/// How often luck alone would make two groups of games differ as much as these do, in either
/// direction. Each number is what one game had, and none may be negative.
///
/// It is the exact permutation test: of all the ways to deal these games into two groups of these
/// sizes, it counts those whose totals are as uneven. So it assumes nothing about how the numbers
/// are spread, and one terrible game cannot pass for a trend.
double chance_of_difference(std::span<const int> before, std::span<const int> after);

}  // namespace outflank
