#pragma once

#include "outflank/board/symmetry.hpp"
#include "outflank/search/kernels/board.hpp"

namespace outflank::tuned {

/// Exchanges the bits of `mask` with those that lie `distance` higher.
constexpr Bits exchange(Bits bits, Bits mask, int distance) {
  const Bits differing = (bits ^ (bits >> distance)) & mask;
  return bits ^ differing ^ (differing << distance);
}

/// What `symmetry` does to a set of squares, in a few steps for all of them.
constexpr Bits image_of(Bits bits, Symmetry symmetry) {
  if (symmetry.mirror_columns) {
    bits = exchange(exchange(bits, 0x5555555555555555, 1), 0x3333333333333333, 2);
    bits = exchange(bits, 0x0f0f0f0f0f0f0f0f, 4);
  }
  if (symmetry.mirror_rows) bits = __builtin_bswap64(bits);
  if (symmetry.transpose) {
    bits = exchange(exchange(bits, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14);
    bits = exchange(bits, 0x00000000f0f0f0f0, 28);
  }
  return bits;
}

constexpr Board image_of(Board board, Symmetry symmetry) {
  return {image_of(board.player, symmetry), image_of(board.opponent, symmetry)};
}

}  // namespace outflank::tuned
