#include "outflank/board/stability.hpp"

#include <array>
#include <cstddef>

namespace outflank {
namespace {

/// The squares that share a line along `axis` with an empty square.
SquareSet open_lines(const Position& position, int axis) {
  const SquareSet board = position.rules().squares();
  SquareSet open = position.empties();
  for (int reach = 1; reach < position.rules().size; ++reach) {
    open |= (open.shifted(axis) | open.shifted(-axis)) & board;
  }
  return open;
}

}  // namespace

SquareSet stable_discs(const Position& position, Side side) {
  const SquareSet board = position.rules().squares();
  std::array<SquareSet, axes.size()> exposed;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    exposed[i] = open_lines(position, axes[i]) & board.shifted(axes[i]) & board.shifted(-axes[i]);
  }
  for (SquareSet stable;;) {
    SquareSet grown = position.discs(side);
    for (std::size_t i = 0; i < axes.size(); ++i) {
      grown = grown - (exposed[i] - stable.shifted(axes[i]) - stable.shifted(-axes[i]));
    }
    if (grown == stable) return stable;
    stable = grown;
  }
}

}  // namespace outflank
