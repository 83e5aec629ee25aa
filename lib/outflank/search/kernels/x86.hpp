#pragma once

// What the AVX2 and AVX-512 kernels have in common.

// GCC 12 warns of the undefined vectors that its own AVX-512 header uses on purpose.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop

#include <cstdint>

#include "outflank/search/kernels/spread.hpp"

OUTFLANK_BEGIN_TARGET

/// One board with an axis in each lane, in the order of `Rays`.
using Axes = Bits __attribute__((vector_size(32), may_alias));

inline Axes on_each_axis(Bits squares) {
  return Axes{} + squares;
}
inline Axes load_axes(const std::array<Bits, 4>& half) {
  return *reinterpret_cast<const Axes*>(half.data());
}
inline Bits unite(Axes sets) {
  const __m128i halves = _mm256_castsi256_si128(reinterpret_cast<__m256i>(sets)) |
                         _mm256_extracti128_si256(reinterpret_cast<__m256i>(sets), 1);
  return static_cast<Bits>(_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves)));
}

inline Bits legal_moves(Board board) {
  const Axes crossable =
      board.opponent & Axes{inner_columns, ~Bits{0}, inner_columns, inner_columns};
  return unite(past_runs(on_each_axis(board.player), crossable, Axes{1, 8, 9, 7})) &
         board.empties();
}

[[gnu::always_inline]] inline Bits flanked_on_open_lines(Bits ends, Bits empties) {
  return unite(flanked_on_axis(on_each_axis(ends), on_each_axis(empties), Axes{1, 8, 9, 7},
                               ~Axes{column_h, 0, column_h, column_a},
                               ~Axes{column_a, 0, column_a, column_h}));
}

/// The number of bits in each value of a nibble, for byte shuffles.
inline __m128i nibble_counts() {
  return _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
}

inline std::uint32_t least_of_eight(const std::uint16_t* keys) {
  // Keys were just stored, perhaps four at a time, and one load across two stores would stall.
  const auto* halves = reinterpret_cast<const __m64*>(keys);
  const __m128i eight = _mm_castps_si128(_mm_loadh_pi(_mm_loadl_pi(__m128{}, halves), halves + 1));
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_minpos_epu16(eight)));
}

OUTFLANK_END_TARGET
