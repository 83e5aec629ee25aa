#pragma once

#include <vector>

#include "outflank/board/rules.hpp"

namespace outflank {

/// `squares`, and every square of the board that touches one of them, also diagonally.
SquareSet around(SquareSet squares, const Rules& rules);
/// The squares that are not on an edge.
SquareSet interior(const Rules& rules);
/// Whether one of the `discs` is on a corner that no other touches, which only a handicap gives.
bool has_lone_corner(SquareSet discs, const Rules& rules);
/// Whether the `discs` lie apart from each other, as they never do in a game. Corners do not count.
bool are_scattered(SquareSet discs, const Rules& rules);
/// The orthogonally connected parts of `squares`, in reading order.
std::vector<SquareSet> groups_of(SquareSet squares);

}  // namespace outflank
