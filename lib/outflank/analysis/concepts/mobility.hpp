#pragma once

#include "outflank/board/position.hpp"

namespace outflank::concepts {

/// The moves that give no corner, and are no X-square beside an empty corner.
SquareSet safe_moves(const Position& position);

/// The side to move has two safe moves at most. It does not count while either side can take a
/// corner: that is either a good move, or makes all moves unsafe.
bool is_short_of_moves(const Position& position);
/// The safe moves that the opponent has after `move`, and could not play before.
SquareSet opened_moves(const Position& before, Square move);

/// The discs of `side` that touch an empty square.
SquareSet frontier(const Position& position, Side side);
/// Those of the discs that `move` flips which touch an empty square afterwards.
SquareSet frontier_flips(const Position& before, Square move);
/// `move` flips discs, and none of them touches an empty square afterwards.
bool is_quiet(const Position& before, Square move);

/// A wall is four or more connected frontier discs of one colour, off the edges. Returns the one
/// that `move` builds by flipping three or more discs, two of them into it; otherwise no squares.
SquareSet built_wall(const Position& before, Square move);
/// The opponent's wall that `move` flips a disc of; otherwise no squares.
SquareSet broken_wall(const Position& before, Square move);

/// With more of the board filled than this, everyone is short of moves.
bool is_roomy(const Position& position);

}  // namespace outflank::concepts
