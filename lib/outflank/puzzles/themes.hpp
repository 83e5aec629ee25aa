#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "outflank/analysis/expected_line.hpp"

namespace outflank {

std::vector<std::string> theme_names();
/// A nudge towards a solution with this theme; empty for an unknown one.
std::string_view theme_hint(std::string_view theme);

/// The ideas that the solution has and the most tempting wrong move lacks, the rarest first.
std::vector<std::string> themes_of(const ExpectedLine& solution, const ExpectedLine& temptation);

}  // namespace outflank
