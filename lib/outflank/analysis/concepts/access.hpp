#pragma once

#include "outflank/board/position.hpp"

namespace outflank::concepts {

/// The discs of the side to move at the far ends of the rows that `move` flips.
SquareSet anchors(const Position& position, Square move);

/// The frontier discs that `move` flips in `spoiled` and not in `clean`, if that makes it flip more
/// of them in all; otherwise no squares. The same side must be able to play it in both.
SquareSet poison(const Position& clean, const Position& spoiled, Square move);

/// The moves with which the side to move takes `square`, closes it to the other side, or poisons
/// it.
SquareSet spoilers(const Position& position, Square square);

}  // namespace outflank::concepts
