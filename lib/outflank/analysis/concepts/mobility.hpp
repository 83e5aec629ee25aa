#pragma once

#include "outflank/board/position.hpp"

namespace outflank::concepts {

/// The moves that give no corner, and are no X-square beside an empty corner.
SquareSet safe_moves(const Position& position);

/// The discs of `side` that touch an empty square.
SquareSet frontier(const Position& position, Side side);
/// `move` flips discs, and none of them touches an empty square afterwards.
bool is_quiet(const Position& before, Square move);

/// A wall is four or more connected frontier discs of one colour, off the edges. Returns the one
/// that `move` builds by flipping three or more discs, two of them into it; otherwise no squares.
SquareSet built_wall(const Position& before, Square move);

/// With more of the board filled than this, everyone is short of moves.
bool is_roomy(const Position& position);

}  // namespace outflank::concepts
