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
  const Lanes nearby = with_neighbours(squares) & ~squares & board.empties();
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

/// Calls `visit` with the place in the ordering table of each pattern on `child`.
template <typename Visit>
[[gnu::always_inline]] inline void visit_ordering_patterns(Board child, Visit&& visit) {
  auto indices = pattern_indices<8, 2>(ordering_places, {child.player, child.opponent});
  keep_in_memory(indices);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < ordering_patterns.count; ++i) {
    visit(std::size_t{ordering_patterns.patterns[i].offset} + indices[i]);
  }
}

/// How far a move's value lies above a threshold, as a point between two of the `leads` weights.
struct Lead {
  static constexpr Value spacing = 4 * disc;
  int below;  ///< The weight on the lower side.
  int past;   ///< The distance from it, less than `spacing`.

  Lead(Value value, Score threshold) {
    constexpr int span = (OrderingWeights::lead_count - 1) * spacing;
    const int point = std::clamp(value - threshold * disc + span / 2, 0, span - 1);
    below = point / spacing;
    past = point % spacing;
  }
};

/// The children of a board, to be taken in the order of their keys, least first.
class Children {
public:
  /// `moves` are the legal moves of `board`, or some of them. The keys weigh the moves' traits.
  // NOLINTNEXTLINE(*-member-init): clearing the arrays would cost more than filling them.
  [[gnu::always_inline]] Children(Board board, Bits moves, Bits odd,
                                  const OrderingWeights::Level& weights)
      : size_(count(moves)) {
    using Halves [[gnu::vector_size(sizeof(Lanes))]] = std::uint16_t;
    using Keys [[gnu::vector_size(2 * lane_count)]] = std::uint16_t;
    int at = 0;
    do {
      if (lane_count < 8 && at % 8 == 0) std::fill_n(&keys_[at], 8, taken);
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
            sum = set != 0 ? sum + static_cast<Bits>(weights.traits[trait]) : sum;
          });
      const Lanes keys = children.squares != 0 ? sum : Lanes{} + taken;
      const Keys narrow = __builtin_convertvector(keys, Keys);
      std::memcpy(&keys_[at], &narrow, sizeof narrow);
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

  void weigh_patterns(const OrderingWeights& weights, int empties) {
    const auto& table = weights.patterns[empties % 2];
    for (int i = 0; i < size_; ++i) {
      int sum = 0;
      visit_ordering_patterns(board(i), [&](std::size_t place) { sum += table[place]; });
      keys_[i] += sum * OrderingWeights::pattern_scale;
    }
  }

  /// The index of the next child. Call it at most `size()` times.
  int take_next() {
    std::uint32_t least = least_of_eight(keys_.data());
    for (int at = 8; at < size_; at += 8) {
      const std::uint32_t other = least_of_eight(&keys_[at]) + (at << 16);
      if ((other & 0xffff) < (least & 0xffff)) least = other;
    }
    keys_[least >> 16] = taken;
    return static_cast<int>(least >> 16);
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
