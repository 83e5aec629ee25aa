#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "outflank/search/kernels/two_lanes.hpp"

OUTFLANK_BEGIN_TARGET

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

inline std::uint32_t least_of_eight(const std::uint16_t* keys) {
  std::uint32_t least = ~0U;
  for (std::uint32_t i = 0; i < 8; ++i) least = std::min(least, std::uint32_t{keys[i]} << 16 | i);
  return std::rotl(least, 16);
}

inline Sums multiply_pairs(Words a, Words b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  Sums sums;
  for (int i = 0; i < 4; ++i) sums[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
  return sums;
#endif
}

OUTFLANK_END_TARGET
