#pragma once

#include <string>

#include "outflank/play/match.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

/// The board with the clocks, the last move, and the discs that each legal move flips.
std::string match_text(const Match& match, Style style);
std::string hint_text(const Position& position, const SearchResult& advice);
/// How a match that is over ended.
std::string ending_text(const Match& match);

}  // namespace outflank::render
