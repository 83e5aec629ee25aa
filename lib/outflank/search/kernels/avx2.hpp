#pragma once

#include "outflank/search/kernels/x86.hpp"

OUTFLANK_BEGIN_TARGET

using Lanes = Bits __attribute__((vector_size(32)));
inline constexpr int lane_count = 4;

struct LaneMoves {
  Lanes squares;
  Lanes flipped;
};

/// The discs that a move flips, with each axis in its lane.
inline Axes flips_by_axis(Board board, int square) {
  // Ascending, subtraction finds the nearest square without an opposing disc. It must be the
  // player's.
  const Axes up = load_axes(rays[square].ascending);
  const Axes stops = up & ~on_each_axis(board.opponent);
  const Axes to_stop = (stops ^ (stops - 1)) & up;
  const Axes run_up = to_stop & ~on_each_axis(board.player);
  const Axes flipped_up = run_up & ~reinterpret_cast<Axes>(run_up == to_stop);

  // Descending, there is no vector search for the highest bit. Smear the player's discs down the
  // ray instead. If what is left of it has a gap, that outweighs all of those discs.
  using Signed = std::int64_t __attribute__((vector_size(32)));
  const Axes down = load_axes(rays[square].descending);
  const Axes anchors = down & board.player;
  Axes hidden = anchors | anchors >> Axes{1, 8, 9, 7};
  hidden |= hidden >> Axes{2, 16, 18, 14};
  hidden |= hidden >> Axes{4, 32, 36, 28};
  const Axes run_down = down & ~hidden;
  const Axes gaps = run_down & ~on_each_axis(board.opponent);
  const auto is_anchored = reinterpret_cast<Signed>(anchors) > reinterpret_cast<Signed>(gaps);
  return flipped_up | (run_down & reinterpret_cast<Axes>(is_anchored));
}

inline Bits flips(Board board, int square) {
  return unite(flips_by_axis(board, square));
}

inline LaneMoves play_in_lanes(Board board, Bits& moves) {
  std::array<Bits, lane_count> squares{};
  Axes by_axis[lane_count];  // NOLINT(*-c-arrays): std::array would drop the vector's attributes.
  for (int lane = 0; lane < lane_count; ++lane, moves &= moves - 1) {
    squares[lane] = moves & -moves;
    by_axis[lane] = flips_by_axis(board, first_square(moves));
  }
  // Unite the axes of all four moves at once, as a transposition would gather them.
  const Axes first = __builtin_shufflevector(by_axis[0], by_axis[1], 0, 4, 2, 6) |
                     __builtin_shufflevector(by_axis[0], by_axis[1], 1, 5, 3, 7);
  const Axes second = __builtin_shufflevector(by_axis[2], by_axis[3], 0, 4, 2, 6) |
                      __builtin_shufflevector(by_axis[2], by_axis[3], 1, 5, 3, 7);
  return {Lanes{squares[0], squares[1], squares[2], squares[3]},
          __builtin_shufflevector(first, second, 0, 1, 4, 5) |
              __builtin_shufflevector(first, second, 2, 3, 6, 7)};
}

inline Lanes count_in_lanes(Lanes sets) {
  const __m256i table = _mm256_broadcastsi128_si256(nibble_counts());
  const auto low = reinterpret_cast<__m256i>(sets & 0x0f0f0f0f0f0f0f0f);
  const auto high = reinterpret_cast<__m256i>((sets >> 4) & 0x0f0f0f0f0f0f0f0f);
  const __m256i bytes = _mm256_shuffle_epi8(table, low) + _mm256_shuffle_epi8(table, high);
  return reinterpret_cast<Lanes>(_mm256_sad_epu8(bytes, __m256i{}));
}

inline void store_keys(Lanes keys, std::uint16_t* to) {
  const __m128i low_halves = _mm256_castsi256_si128(_mm256_permutevar8x32_epi32(
      reinterpret_cast<__m256i>(keys), _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0)));
  _mm_storeu_si64(to, _mm_shuffle_epi8(low_halves, _mm_set_epi64x(0, 0x0d0c090805040100)));
}

using Words = std::int16_t __attribute__((vector_size(32), may_alias));
using Sums = std::int32_t __attribute__((vector_size(32), may_alias));

inline Sums multiply_pairs(Words a, Words b) {
  return reinterpret_cast<Sums>(
      _mm256_madd_epi16(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
}

OUTFLANK_END_TARGET
