#pragma once

#include "outflank/records/free_text/tokens.hpp"

namespace outflank {

/// WTHOR's number for a1; f5 is then 56. Programs also count the squares row by row from 0 or 1.
inline constexpr int wthor_a1 = 11;

/// If the numbers of a line stand for squares, as in "56 64 33", "56-64-33" or "566433", turns them
/// into moves and returns the number of a1. They do if they open a game, or if the line has no
/// words and those of the line above did, with `a1_above`.
std::optional<int> read_numbered_squares(Tokens& tokens, std::optional<int> a1_above);

}  // namespace outflank
