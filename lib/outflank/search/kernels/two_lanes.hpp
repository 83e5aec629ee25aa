#pragma once

// What the portable and NEON kernels have in common.

#include <cstdint>

#include "outflank/search/kernels/spread.hpp"

OUTFLANK_BEGIN_TARGET

/// Two lanes: every 64-bit processor of note has 128-bit vectors.
using Lanes = Bits __attribute__((vector_size(16)));
inline constexpr int lane_count = 2;

struct LaneMoves {
  Lanes squares;
  Lanes flipped;
};

inline Bits legal_moves(Board board) {
  return spread_legal_moves(board.player, board.opponent);
}

[[gnu::always_inline]] inline Bits flanked_on_open_lines(Bits ends, Bits empties) {
  return flanked_on_axis(ends, empties, 1, ~column_h, ~column_a) |
         flanked_on_axis(ends, empties, 8, ~Bits{0}, ~Bits{0}) |
         flanked_on_axis(ends, empties, 9, ~column_h, ~column_a) |
         flanked_on_axis(ends, empties, 7, ~column_a, ~column_h);
}

inline void store_keys(Lanes keys, std::uint16_t* to) {
  for (int lane = 0; lane < lane_count; ++lane) to[lane] = static_cast<std::uint16_t>(keys[lane]);
}

using Words = std::int16_t __attribute__((vector_size(16), may_alias));
using Sums = std::int32_t __attribute__((vector_size(16), may_alias));

OUTFLANK_END_TARGET
