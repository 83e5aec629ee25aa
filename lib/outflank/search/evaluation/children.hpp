#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "outflank/search/evaluation/pattern_indices.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/search/kernels/kernels.hpp"

OUTFLANK_BEGIN_TARGET

/// The quadrants that hold an odd number of empties. Who plays there may also play there last.
inline Bits odd_quadrants(Bits empties) {
  Bits odd = 0;
  for (const int corner : {0, 7, 56, 63}) {
    odd |= quadrants[corner] & -static_cast<Bits>(count(empties & quadrants[corner]) & 1);
  }
  return odd;
}

/// Several children of one board, one in each lane.
struct LaneChildren {
  Lanes squares;  ///< The square played, as a set; empty in a spare lane.
  Lanes player;
  Lanes opponent;
  Lanes replies;
};

[[gnu::always_inline]] inline LaneChildren next_children(Board board, Bits& moves) {
  const auto [squares, flipped] = play_in_lanes(board, moves);
  const Lanes player = flipped ^ board.opponent;
  const Lanes opponent = flipped | squares | board.player;
  return {squares, player, opponent, spread_legal_moves(player, opponent)};
}

/// For each trait of the moves that led from `board` to `children`, calls `count_of` or `any_of`
/// with the squares that make it. Those that need the replies come last, being ready last.
template <typename Count, typename Any>
[[gnu::always_inline]] inline void visit_traits(Board board, Bits odd, const LaneChildren& children,
                                                Count&& count_of, Any&& any_of) {
  const auto& [squares, player, opponent, replies] = children;
  const Bits beside_open_corner = with_neighbours(board.empties() & corners) & ~corners;
  const Lanes nearby = with_neighbours(squares) & ~(player | opponent);
  any_of(Trait::corner, squares & corners);
  any_of(Trait::x_square, squares & (beside_open_corner & x_squares));
  any_of(Trait::inner_square, squares & (inner_rows & inner_columns));
  any_of(Trait::odd_quadrant, squares & odd);
  any_of(Trait::empty_nearby, nearby);
  count_of(Trait::flips, player ^ board.opponent);
  any_of(Trait::reply_nearby, replies & nearby);
  any_of(Trait::corner_reply, replies & corners);
  count_of(Trait::replies, replies);
  count_of(Trait::safe_replies, replies & ~beside_open_corner);
}

/// The indices of the ordering's patterns. A square's digit is 1 if it is filled, plus 1 if the
/// opponent has it, so the children of a board share most of the first part.
using OrderingIndices [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;

/// What a digit 1 on the squares of `discs` in one row adds to those indices.
[[gnu::always_inline]] inline OrderingIndices ordering_digits(std::size_t row, std::size_t discs) {
  return *reinterpret_cast<const OrderingIndices*>(ordering_places.by_row[row][discs].data());
}

/// The same for a whole set. It should be in memory, where each row is one load.
[[gnu::always_inline]] inline OrderingIndices ordering_digits(const Bits& discs) {
  OrderingIndices sum{};
#pragma GCC unroll 8
  for (std::size_t row = 0; row < 8; ++row)
    sum += ordering_digits(row, reinterpret_cast<const std::uint8_t*>(&discs)[row]);
  return sum;
}

/// Calls `visit` with the place in the ordering table of each pattern.
template <typename Visit>
[[gnu::always_inline]] inline void visit_ordering_patterns(OrderingIndices indices, Visit&& visit) {
  keep_in_memory(indices);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < ordering_patterns.count; ++i)
    visit(std::size_t{ordering_patterns.patterns[i].offset} + indices[i]);
}

/// The children of a board, to be taken in the order of their keys, least first.
class Children {
public:
  /// `moves` are the legal moves of `board`, or some of them. The keys weigh the moves' traits.
  // NOLINTNEXTLINE(*-member-init): clearing the arrays would cost more than filling them.
  [[gnu::always_inline]] Children(Board board, Bits moves, Bits odd,
                                  const OrderingWeights::Level& weights)
      : size_(count(moves)) {
    using Halves [[gnu::vector_size(sizeof(Lanes))]] = std::uint16_t;
    int at = 0;
    do {
      if (lane_count < 8 && at % 8 == 0) std::memset(&keys_[at], 0xff, 8 * sizeof taken);
      const LaneChildren children = next_children(board, moves);
      Lanes sum = Lanes{} + neutral;
      // Only the low 16 bits of a key are kept, so the quickest multiplication will do.
      visit_traits(
          board, odd, children,
          [&](int trait, Lanes set) __attribute__((always_inline)) {
            const Lanes weight = Lanes{} + static_cast<Bits>(weights.traits[trait]);
            sum += reinterpret_cast<Lanes>(reinterpret_cast<Halves>(count_in_lanes(set)) *
                                           reinterpret_cast<Halves>(weight));
          },
          [&](int trait, Lanes set) __attribute__((always_inline)) {
            // Taking the weight from the others gives the same order, in one step fewer.
            sum -= set == 0 ? Lanes{} + static_cast<Bits>(weights.traits[trait]) : Lanes{};
          });
      store_keys(sum | reinterpret_cast<Lanes>(children.squares == 0), &keys_[at]);
      std::memcpy(&squares_[at], &children.squares, sizeof(Lanes));
      std::memcpy(&players_[at], &children.player, sizeof(Lanes));
      std::memcpy(&opponents_[at], &children.opponent, sizeof(Lanes));
      std::memcpy(&replies_[at], &children.replies, sizeof(Lanes));
      at += lane_count;
    } while (moves != 0);
  }

  int size() const { return size_; }
  int square(int i) const { return first_square(squares_[i]); }
  Board board(int i) const { return {players_[i], opponents_[i]}; }
  Bits replies(int i) const { return replies_[i]; }

  /// Moves child `i` back in the order, or forward if `delay` is negative.
  void delay(int i, int delay) {
    keys_[i] = static_cast<std::uint16_t>(std::clamp(keys_[i] + delay, 0, taken - 1));
  }

  /// `board` is the parent.
  [[gnu::always_inline]] void weigh_patterns(Board board, const OrderingWeights& weights) {
    const auto& table = weights.patterns[count(board.empties()) % 2];
    Bits filled = ~board.empties();
    keep_in_memory(filled);
    const OrderingIndices before = ordering_digits(filled);
    for (int i = 0; i < size_; ++i) {
      const std::size_t row = static_cast<unsigned>(square(i)) / 8;
      int sum = 0;
      visit_ordering_patterns(
          before + ordering_digits(row, squares_[i] >> 8 * row) + ordering_digits(opponents_[i]),
          [&](std::size_t place) { sum += table[place]; });
      keys_[i] += sum * OrderingWeights::pattern_scale;
    }
  }

  /// The index of the child that is next in the order. One must be left.
  int next() const {
    std::uint32_t least = least_of_eight(keys_.data());
    for (int at = 8; at < size_; at += 8) {
      const std::uint32_t other = least_of_eight(&keys_[at]) + (at << 16);
      if ((other & 0xffff) < (least & 0xffff)) least = other;
    }
    return static_cast<int>(least >> 16);
  }

  int take_next() {
    const int i = next();
    keys_[i] = taken;
    return i;
  }

private:
  static constexpr std::uint16_t neutral = 0x8000;
  static constexpr std::uint16_t taken = 0xffff;

  alignas(64) std::array<Bits, 64> squares_;
  std::array<Bits, 64> players_;
  std::array<Bits, 64> opponents_;
  std::array<Bits, 64> replies_;
  std::array<std::uint16_t, 64> keys_;
  int size_;
};

OUTFLANK_END_TARGET
