#pragma once

#include "outflank/board/symmetry.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

/// The image of `moves` on a board of that size. A square off the board stays as it is.
Line turned(const Line& moves, Symmetry symmetry, int size);
/// The image of the start, the moves and the variations.
Game turned(Game game, Symmetry symmetry);

/// The symmetry that takes all mirror images of a game to the same one. A game from the usual start
/// keeps that start, and then opens f5, or the like on another board.
Symmetry to_usual_orientation(const Game& game);
Game in_usual_orientation(Game game);

}  // namespace outflank
