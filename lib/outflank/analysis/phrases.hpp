#pragma once

// Small pieces of English that notes and explanations share.

#include <string>
#include <string_view>

#include "outflank/board/square.hpp"

namespace outflank::phrases {

/// As "a1", "a1 and h1" or "a1, h1 and a8".
std::string listed(SquareSet squares);
/// As "the corner a1" or "the corners a1 and h1".
std::string the_corners(SquareSet corners);
/// As "no move", "1 move" or "4 moves".
std::string some(int number, std::string_view noun);

}  // namespace outflank::phrases
