#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "outflank/search/evaluation/patterns.hpp"
#include "outflank/search/kernels/kernels.hpp"

OUTFLANK_BEGIN_TARGET

/// Makes the compiler read `object` from memory from here on. Loading a byte or a word costs one
/// operation, and picking it out of a register two or three.
template <typename Object>
[[gnu::always_inline]] inline void keep_in_memory(Object& object) {
  asm("" : "+m"(object));
}

/// The index of every pattern, where a square's digit is 1 if it is in the first of `sets`, plus 2
/// if it is in the second, and so on.
template <std::size_t width, std::size_t set_count>
[[gnu::always_inline]] inline std::array<std::uint16_t, width> pattern_indices(
    const RowPlaces<width>& places, std::array<Bits, set_count> sets) {
  constexpr std::size_t step = width % 16 == 0 && sizeof(Lanes) >= 32 ? 16 : 8;
  using Part [[gnu::vector_size(2 * step), gnu::may_alias]] = std::uint16_t;
  keep_in_memory(sets);
  const auto* rows = reinterpret_cast<const std::uint8_t*>(sets.data());

  Part sums[width / step] = {};  // NOLINT(*-c-arrays): std::array would drop the attributes.
  Part from_here_on[width / step] = {};  // NOLINT(*-c-arrays)
#pragma GCC unroll 24
  for (std::size_t done = 0; done < 8 * set_count; ++done) {
    const std::size_t row = 8 * set_count - 1 - done;
    const Part* parts = reinterpret_cast<const Part*>(places.by_row[row % 8][rows[row]].data());
#pragma GCC unroll 6
    for (std::size_t i = 0; i < width / step; ++i) {
      from_here_on[i] += parts[i];
      if (row % 8 == 0) sums[i] += from_here_on[i];
    }
  }
  alignas(Part) std::array<std::uint16_t, width> indices;  // NOLINT(*-member-init)
#pragma GCC unroll 6
  for (std::size_t i = 0; i < width / step; ++i)
    reinterpret_cast<Part*>(indices.data())[i] = sums[i];
  return indices;
}

OUTFLANK_END_TARGET
