#pragma once

#include <optional>
#include <string>
#include <vector>

#include "outflank/board/position.hpp"

namespace outflank::concepts {

/// The empty corner that `square` touches diagonally.
std::optional<Square> x_square(const Position& position, Square square);
/// The empty corner that `square` touches along an edge.
std::optional<Square> c_square(const Position& position, Square square);

SquareSet empty_corners(const Position& position);

/// The corners that the side to move can take.
SquareSet corner_moves(const Position& position);
/// The corners that the opponent can take after `move`, and could not before.
SquareSet opened_corners(const Position& before, Square move);
/// The X-square of the empty `corner`, if `move` flips it.
std::optional<Square> flipped_x_square(const Position& before, Square move, Square corner);

/// A straight line of squares, with a name such as "row 4" or "the a1-h8 diagonal".
struct Stretch {
  std::string name;
  SquareSet squares;
};
/// The squares between `corner` and the opposite one.
Stretch diagonal_from(const Rules& rules, Square corner);
/// The rows and columns that are no edges, and the two long diagonals.
std::vector<Stretch> inner_lines(const Rules& rules);

/// The long diagonal from which `move` clears the opponent, if that matters: the mover then has an
/// X-square there, beside an empty corner.
std::optional<Stretch> seized_diagonal(const Position& before, Square move);
/// Between `corner` and the opposite one, every disc belongs to `side`.
bool holds_diagonal(const Position& position, Side side, Square corner);

}  // namespace outflank::concepts
