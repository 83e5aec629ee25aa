#pragma once

// Small pieces of English that notes and explanations share.

#include <string>
#include <string_view>

#include "outflank/board/square.hpp"

namespace outflank::phrases {

/// A longer list of squares is not read.
inline constexpr int most_listed = 5;

/// As "a1", "a1 and h1" or "a1, h1 and a8".
std::string listed(SquareSet squares, std::string_view conjunction = "and");
/// As "move to a1" or "moves to a1 and h1".
std::string moves_to(SquareSet squares);
/// As "the frontier disc c3" or "the frontier discs c3 and d3".
std::string frontier_discs(SquareSet discs);
/// As "no safe move" or "only two safe moves, c2 and d7". There must be two at most.
std::string few_safe_moves(SquareSet moves);
/// As "the corner a1" or "the corners a1 and h1".
std::string the_corners(SquareSet corners);
/// As "no move", "1 move" or "4 moves".
std::string some(int number, std::string_view noun);

}  // namespace outflank::phrases
