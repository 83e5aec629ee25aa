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

/// The number of bits in each value of a nibble, for byte shuffles.
inline __m128i nibble_counts() {
  return _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
}

inline std::uint32_t least_of_eight(const std::uint16_t* keys) {
  const __m128i eight = _mm_loadu_si128(reinterpret_cast<const __m128i*>(keys));
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_minpos_epu16(eight)));
}

OUTFLANK_END_TARGET
