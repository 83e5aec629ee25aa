#pragma once

#include <string>

#include "outflank/render/text.hpp"
#include "outflank/search/solution.hpp"

namespace outflank::render {

/// What is known of a score, in few words: "+18", "win", "+4 to +12" or "~+6".
std::string assessment_text(const Assessment& value, const Rules& rules);

/// A few indented lines: the result, the line of play, and every move's score if known.
std::string solution_text(const Position& position, const Solution& solution, double seconds,
                          Style style);

}  // namespace outflank::render
