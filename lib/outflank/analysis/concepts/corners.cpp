#include "outflank/analysis/concepts/corners.hpp"

#include <fmt/core.h>

#include <algorithm>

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

Stretch diagonal_from(const Rules& rules, Square corner) {
  const auto [left, right] =
      std::minmax({corner, along_diagonal(corner, rules.size - 1)},
                  [](Square a, Square b) { return a.column() < b.column(); });
  Stretch diagonal = {fmt::format("the {}-{} diagonal", left.name(), right.name())};
  for (int steps = 1; steps < rules.size - 1; ++steps)
    diagonal.squares.insert(along_diagonal(corner, steps));
  return diagonal;
}

std::vector<Stretch> inner_lines(const Rules& rules) {
  std::vector<Stretch> lines;
  for (int index = 1; index < rules.size - 1; ++index) {
    Stretch row = {fmt::format("row {}", index + 1)};
    Stretch column = {fmt::format("column {:c}", 'a' + index)};
    for (int along = 0; along < rules.size; ++along) {
      row.squares.insert({along, index});
      column.squares.insert({index, along});
    }
    lines.insert(lines.end(), {row, column});
  }
  for (const int column : {0, rules.size - 1}) lines.push_back(diagonal_from(rules, {column, 0}));
  return lines;
}

std::optional<Stretch> seized_diagonal(const Position& before, Square move) {
  const Position after = before.after(move);
  for (const Square corner : empty_corners(after)) {
    if (after.discs(before.side()).contains(along_diagonal(corner, 1)) &&
        holds_diagonal(after, before.side(), corner) && !after.try_move(corner) &&
        !holds_diagonal(before, before.side(), corner))
      return diagonal_from(before.rules(), corner);
  }
  return std::nullopt;
}

bool holds_diagonal(const Position& position, Side side, Square corner) {
  return (position.discs(opposite(side)) & diagonal_from(position.rules(), corner).squares).empty();
}

}  // namespace outflank::concepts
