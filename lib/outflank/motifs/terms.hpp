#pragma once

// What the detectors see on a board: corners, edges, safe moves, the frontier and regions.

#include <array>
#include <optional>
#include <vector>

#include "outflank/board/position.hpp"

namespace outflank::motifs {

SquareSet empty_corners(const Position& position);
/// The corners that the side to move can take.
SquareSet corner_moves(const Position& position);
/// Whether `side` can take one of `corners` with one of its next `moves` moves, whatever the
/// defence.
bool can_force(const Position& position, Side side, SquareSet corners, int moves);

/// The four sides of the board, each from corner to corner.
std::array<SquareSet, 4> edges_of(const Rules& rules);
/// The edge that `square` lies on, if it is no corner; otherwise no squares.
SquareSet edge_through(Square square, const Rules& rules);

/// The moves that give no corner, and are no X-square beside an empty corner.
SquareSet safe_moves(const Position& position);
/// The corners that `move` opens to the opponent, and the empty one whose X-square it is.
SquareSet risked_corners(const Position& before, Square move);
/// Whether the side to move could take a corner besides `move`. The opponent's moves are then all
/// unsafe for a reason that has nothing to do with that move, and cannot be told apart by it.
bool has_corner_in_hand(const Position& before, Square move);
/// The safe moves that the opponent has after `move`, and could not play before.
SquareSet opened_moves(const Position& before, Square move);
/// With more of the board filled than this, everyone is short of moves, and few discs touch an
/// empty square. The ideas of mobility then mean nothing.
bool is_roomy(const Position& position);

/// The discs of `side` that touch an empty square.
SquareSet frontier(const Position& position, Side side);
/// Those of the discs that `move` flips which touch an empty square afterwards.
SquareSet frontier_flips(const Position& before, Square move);
/// The further frontier discs that `move` flips in `spoiled`, if it flips few in `clean` and at
/// least twice as many there. Otherwise none, as also for a corner or a move that is illegal in
/// either.
SquareSet poisoned_flips(const Position& clean, const Position& spoiled, Square move);
/// The mover's discs that are stable after `move`, and were not before.
SquareSet made_stable(const Position& before, Square move);

/// The groups of connected empty squares whose parity means something: late in the game, when there
/// are several, those that touch no other diagonally.
std::vector<SquareSet> regions(const Position& position);
/// That one of `regions` which holds `square`; otherwise no squares.
SquareSet region_of(const Position& position, Square square);
/// The quarter of the board in which the middle of `squares` lies. There must be some.
SquareSet quarter_of(SquareSet squares, const Rules& rules);

}  // namespace outflank::motifs
