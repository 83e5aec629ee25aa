#pragma once

#include <array>

#include "outflank/board/position.hpp"

namespace outflank {

/// One of the eight ways to turn or mirror a board. The mirrors apply before the transposition.
struct Symmetry {
  bool mirror_columns = false;
  bool mirror_rows = false;
  bool transpose = false;

  constexpr Square operator()(Square square, int size) const {
    const int across = mirror_columns ? size - 1 - square.column() : square.column();
    const int down = mirror_rows ? size - 1 - square.row() : square.row();
    return transpose ? Square(down, across) : Square(across, down);
  }
  SquareSet operator()(SquareSet squares, int size) const;
  Position operator()(const Position& position) const;

  constexpr Symmetry inverse() const {
    return transpose ? Symmetry{mirror_rows, mirror_columns, true} : *this;
  }
};

/// The identity comes first.
inline constexpr std::array<Symmetry, 8> symmetries = {{{false, false, false},
                                                        {true, false, false},
                                                        {false, true, false},
                                                        {true, true, false},
                                                        {false, false, true},
                                                        {true, false, true},
                                                        {false, true, true},
                                                        {true, true, true}}};

/// `moves`, and any that a symmetry of `position` makes the same as one of them.
SquareSet with_mirror_moves(const Position& position, SquareSet moves);

/// Of `move` and its mirror moves, the one that stands for them all: the furthest right, as f5 is
/// at the start.
Square usual_mirror_move(const Position& position, Square move);

/// A symmetry that takes `position` to its canonical image.
Symmetry to_canonical(const Position& position);

/// The one image that a position shares with all its mirror images.
inline Position canonical(const Position& position) {
  return to_canonical(position)(position);
}

}  // namespace outflank
