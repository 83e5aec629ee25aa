#pragma once

#include <optional>
#include <string>

#include "outflank/analysis/report.hpp"

namespace outflank {

/// How the game ended, as "White wins 39-25." or "Black lost on time."; empty if it is unfinished.
std::string result_sentence(const GameReport& report);

/// The game in three or four sentences: the opening, where it turned and why, the result, and one
/// thing for `player` to practise, or else for the side that went wrong. Empty for a report on
/// one move, or without values.
std::string story_of(const GameReport& report, std::optional<Side> player = {});

}  // namespace outflank
