#pragma once

#include <algorithm>
#include <bit>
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

inline Bits flips(Board board, int square) {
  // On each ray, the nearest square without an opposing disc must hold the player's.
  Bits flipped = 0;
  for (const Bits ray : rays[square].ascending) {
    const Bits stops = ray & ~board.opponent;
    const Bits anchor = stops & -stops & board.player;
    flipped |= (anchor - static_cast<Bits>(anchor != 0)) & ray;
  }
  for (const Bits ray : rays[square].descending) {
    const Bits stop = bit(63 - std::countl_zero((ray & ~board.opponent) | 1));
    flipped |= -((stop & ray & board.player) << 1) & ray;
  }
  return flipped;
}

inline LaneMoves play_in_lanes(Board board, Bits& moves) {
  LaneMoves played{};
  for (int lane = 0; lane < lane_count; ++lane, moves &= moves - 1) {
    const int square = first_square(moves | bit(63));
    played.squares[lane] = moves & -moves;
    played.flipped[lane] = flips(board, square);
  }
  return played;
}

inline Lanes count_in_lanes(Lanes sets) {
  sets -= (sets >> 1) & 0x5555555555555555;
  sets = (sets & 0x3333333333333333) + ((sets >> 2) & 0x3333333333333333);
  sets = (sets + (sets >> 4)) & 0x0f0f0f0f0f0f0f0f;
  for (const int shift : {8, 16, 32}) sets += sets >> shift;
  return sets & 0x7f;
}

inline void store_keys(Lanes keys, std::uint16_t* to) {
  for (int lane = 0; lane < lane_count; ++lane) to[lane] = static_cast<std::uint16_t>(keys[lane]);
}

inline std::uint32_t least_of_eight(const std::uint16_t* keys) {
  std::uint32_t least = ~0U;
  for (std::uint32_t i = 0; i < 8; ++i) least = std::min(least, std::uint32_t{keys[i]} << 16 | i);
  return std::rotl(least, 16);
}

using Words = std::int16_t __attribute__((vector_size(16), may_alias));
using Sums = std::int32_t __attribute__((vector_size(16), may_alias));

inline Sums multiply_pairs(Words a, Words b) {
  Sums sums;
  for (int i = 0; i < 4; ++i) sums[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
  return sums;
}

OUTFLANK_END_TARGET
