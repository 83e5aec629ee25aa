#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "outflank/search/tuned/kernels.hpp"
#include "outflank/search/tuned/weights.hpp"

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

/// Calls `visit` with the place in a phase's table of each weight that applies to `board`.
template <typename Visit>
[[gnu::always_inline]] inline void visit_evaluation_terms(Board board, Bits moves, Bits other_moves,
                                                          Visit&& visit) {
  using Table = EvaluationWeights;
  auto discs = pattern_indices<48, 2>(disc_places, {board.player, board.opponent});
  auto access = pattern_indices<8, 3>(
      access_places, {board.player | (moves & ~other_moves),
                      board.opponent | (other_moves & ~moves), moves | other_moves});
  keep_in_memory(discs);
  keep_in_memory(access);
#pragma GCC unroll 48
  for (std::size_t i = 0; i < disc_patterns.count; ++i) {
    visit(std::size_t{Table::discs_at} + disc_patterns.patterns[i].offset + discs[i]);
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < access_patterns.count; ++i) {
    visit(std::size_t{Table::access_at} + access_patterns.patterns[i].offset + access[i]);
  }
  visit(Table::mobility_at + Table::mobility_cap * std::min(count(moves), Table::mobility_cap - 1) +
        std::min(count(other_moves), Table::mobility_cap - 1));
  visit(Table::empties_at + count(board.empties()));
}

/// The value of `board` without search, given the legal `moves` of the side to move.
[[gnu::noinline]] inline Value evaluate(const EvaluationWeights& weights, Board board, Bits moves) {
  const Bits other_moves = legal_moves(board.after_pass());
  if (moves == 0) {
    return other_moves == 0 ? board.final_score() * disc
                            : -evaluate(weights, board.after_pass(), other_moves);
  }
  const auto& phase = weights.phases[EvaluationWeights::phase_of[count(board.empties())]];
  Value value = 0;
  visit_evaluation_terms(board, moves, other_moves,
                         [&](std::size_t term) { value += phase[term]; });
  return std::clamp(value, -max_score * disc, max_score * disc);
}

OUTFLANK_END_TARGET
