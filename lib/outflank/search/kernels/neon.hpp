#pragma once

// For 64-bit Arm. Its plain instructions shift an operand for free, so legal moves are as quick
// without vectors.

#include <arm_neon.h>

#include <bit>

#include "outflank/search/kernels/two_lanes.hpp"

OUTFLANK_BEGIN_TARGET

inline Bits reversed(Bits squares) {
  // GCC 12 has no builtin for this, and its <arm_acle.h> does not compile as C++.
  asm("rbit %0, %0" : "+r"(squares));
  return squares;
}

/// The discs that a move flips on its four ascending rays. They are spread over both lanes.
[[gnu::always_inline]] inline Lanes flips_up(Bits player, Bits opponent, int square) {
  const auto on_two_rays = [&](const Bits* two) __attribute__((always_inline)) {
    // Negation finds the nearest square without an opposing disc. It must be the player's.
    const Lanes ray = {two[0], two[1]};
    const Lanes stops = ray & ~opponent;
    const auto anchor = reinterpret_cast<uint64x2_t>(stops & -stops & player);
    return reinterpret_cast<Lanes>(vqsubq_u64(anchor, vdupq_n_u64(1))) & ray;  // 0 - 1 gives 0.
  };
  return on_two_rays(rays[square].ascending.data()) | on_two_rays(&rays[square].ascending[2]);
}

inline Bits unite(Lanes sets) {
  return vaddvq_u64(reinterpret_cast<uint64x2_t>(sets));  // They share no square.
}

/// Reversing the bits turns the board round, which makes the descending rays ascend.
inline Bits flips(Board board, int square) {
  return unite(flips_up(board.player, board.opponent, square)) |
         reversed(unite(flips_up(reversed(board.player), reversed(board.opponent), 63 - square)));
}

inline LaneMoves play_in_lanes(Board board, Bits& moves) {
  const Bits first = moves & -moves;
  const Bits second = (moves ^ first) & -(moves ^ first);
  moves ^= first | second;
  return {Lanes{first, second}, Lanes{flips(board, first_square(first | bit(63))),
                                      flips(board, first_square(second | bit(63)))}};
}

inline Lanes count_in_lanes(Lanes sets) {
  const uint8x16_t by_byte = vcntq_u8(reinterpret_cast<uint8x16_t>(sets));
  return reinterpret_cast<Lanes>(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(by_byte))));
}

inline std::uint32_t least_of_eight(const std::uint16_t* keys) {
  // With its index below each key, the least pair is the first of the least keys.
  const uint16x8_t indices = {0, 1, 2, 3, 4, 5, 6, 7};
  const uint16x8_t eight = vld1q_u16(keys);
  return std::rotl(vminvq_u32(vminq_u32(vreinterpretq_u32_u16(vzip1q_u16(indices, eight)),
                                        vreinterpretq_u32_u16(vzip2q_u16(indices, eight)))),
                   16);
}

inline Sums multiply_pairs(Words a, Words b) {
  const auto left = reinterpret_cast<int16x8_t>(a);
  const auto right = reinterpret_cast<int16x8_t>(b);
  return reinterpret_cast<Sums>(
      vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)), vmull_high_s16(left, right)));
}

OUTFLANK_END_TARGET
