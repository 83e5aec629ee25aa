#pragma once

// Each detector states one fact about a legal move, in words, or nothing if it does not hold. None
// judges the move: that takes a search.

#include <optional>
#include <string>

#include "outflank/board/position.hpp"

namespace outflank::concepts {

using Fact = std::optional<std::string>;

/// The move touches an empty corner diagonally.
Fact x_square(const Position& before, Square move);
/// The move touches an empty corner along an edge.
Fact c_square(const Position& before, Square move);
Fact takes_corner(const Position& before, Square move);
/// A corner could have been taken instead.
Fact leaves_corner(const Position& before, Square move);
/// The opponent can now take a corner that was closed to it before.
Fact gives_corner(const Position& before, Square move);
/// The opponent is left one or two moves, though much of the board is empty.
Fact squeezes(const Position& before, Square move);
/// The opponent has at least three moves more than another move would have left it.
Fact frees_opponent(const Position& before, Square move);
Fact forces_pass(const Position& before, Square move);

}  // namespace outflank::concepts
