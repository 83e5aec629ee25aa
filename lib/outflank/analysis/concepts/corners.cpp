#include "outflank/analysis/concepts/corners.hpp"

namespace outflank::concepts {
namespace {

std::optional<Square> if_empty(const Position& position, std::optional<Square> corner) {
  return corner && position.empties().contains(*corner) ? corner : std::nullopt;
}

/// The square that lies `steps` from `corner` on its diagonal.
Square along_diagonal(Square corner, int steps) {
  const auto inward = [&](int coordinate) { return coordinate == 0 ? steps : coordinate - steps; };
  return {inward(corner.column()), inward(corner.row())};
}

}  // namespace

std::optional<Square> x_square(const Position& position, Square square) {
  return if_empty(position, position.rules().corner_of_x_square(square));
}

std::optional<Square> c_square(const Position& position, Square square) {
  return if_empty(position, position.rules().corner_of_c_square(square));
}

SquareSet empty_corners(const Position& position) {
  return position.rules().corners() & position.empties();
}

SquareSet corner_moves(const Position& position) {
  return position.legal_moves() & position.rules().corners();
}

SquareSet opened_corners(const Position& before, Square move) {
  const SquareSet open = corner_moves(before.after(move));
  return open.empty() ? open : open - corner_moves(before.after(Move::pass()));
}

std::optional<Square> flipped_x_square(const Position& before, Square move, Square corner) {
  const Square square = along_diagonal(corner, 1);
  const bool counts = move != corner && before.empties().contains(corner);
  return counts && before.flips(move).contains(square) ? std::optional(square) : std::nullopt;
}

bool holds_diagonal(const Position& position, Side side, Square corner) {
  for (int steps = 1; steps < position.rules().size - 1; ++steps) {
    if (position.discs(opposite(side)).contains(along_diagonal(corner, steps))) return false;
  }
  return true;
}

}  // namespace outflank::concepts
