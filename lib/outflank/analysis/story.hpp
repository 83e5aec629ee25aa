#pragma once

#include <optional>
#include <string>

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The game in three or four sentences: the opening, where it turned and why, the result, and one
/// thing for `player` to practise, or else for the side that went wrong. Empty for a report on
/// one move, or without values.
std::string story_of(const GameReport& report, std::optional<Side> player = {});

}  // namespace outflank
