#pragma once

#include "outflank/board/position.hpp"

namespace outflank {

/// Discs of `side` that can never be flipped. There may be more: a disc is found if, on each of its
/// four axes, the line is full or a neighbour is off the board or a stable disc of its own colour.
SquareSet stable_discs(const Position& position, Side side);

}  // namespace outflank
