#pragma once

// The tuned search sees an 8x8 position as two words. Bit 0 is a1, bit 7 h1, bit 63 h8.
// A square is its bit's number, and a set of squares is `Bits`.

#include <array>
#include <bit>
#include <cstdint>

#include "outflank/board/position.hpp"

namespace outflank::tuned {

using Bits = std::uint64_t;

inline constexpr int no_square = 64;
inline constexpr Score max_score = 64;

inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits x_squares = 0x0042000000004200;
inline constexpr Bits column_a = 0x0101010101010101;
inline constexpr Bits column_h = column_a << 7;
inline constexpr Bits inner_columns = ~(column_a | column_h);
inline constexpr Bits inner_rows = 0x00ffffffffffff00;

constexpr Bits bit(int square) {
  return Bits{1} << square;
}
constexpr int first_square(Bits squares) {
  return std::countr_zero(squares);
}
constexpr int count(Bits squares) {
  return std::popcount(squares);
}

/// The discs of the side to move, and of the other.
struct Board {
  Bits player;
  Bits opponent;

  constexpr Bits empties() const { return ~(player | opponent); }
  constexpr Board after_pass() const { return {opponent, player}; }
  constexpr Board after(int square, Bits flipped) const {
    return {opponent ^ flipped, player ^ flipped ^ bit(square)};
  }

  constexpr Score final_score(Goal goal) const {
    const int own = count(goal == Goal::most_discs ? player : opponent);
    const int other = count(goal == Goal::most_discs ? opponent : player);
    if (own == other) return 0;
    return own > other ? max_score - 2 * other : 2 * own - max_score;
  }

  /// The high bits are the well-mixed ones.
  constexpr std::uint64_t hash() const {
    return (player * 0x9e3779b97f4a7c15) ^ (std::rotl(opponent, 29) * 0xc2b2ae3d27d4eb4f);
  }

  friend constexpr bool operator==(Board a, Board b) {
    return ((a.player ^ b.player) | (a.opponent ^ b.opponent)) == 0;
  }
};

/// Whether the tuned search can play by the rules of `position` from here on.
inline bool is_tuned(const Position& position) {
  return position.rules().size == 8 && !position.is_placing();
}
/// Whether the game goes on from `position` by the standard rules.
inline bool is_standard(const Position& position) {
  return is_tuned(position) && position.rules().goal == Goal::most_discs;
}

constexpr Bits to_bits(SquareSet squares) {
  Bits bits = 0;
  for (int row = 0; row < 8; ++row) {
    bits |= (static_cast<Bits>(squares.bits() >> (row * Square::stride)) & 0xff) << (8 * row);
  }
  return bits;
}
inline Board to_board(const Position& position) {
  return {to_bits(position.player()), to_bits(position.opponent())};
}
constexpr Square to_square(int square) {
  return {square % 8, square / 8};
}

/// The squares seen from `square`, going `across` and `down` at each step.
constexpr Bits ray(int square, int across, int down) {
  Bits squares = 0;
  for (int column = square % 8 + across, row = square / 8 + down;
       column >= 0 && column < 8 && row >= 0 && row < 8; column += across, row += down) {
    squares |= bit(8 * row + column);
  }
  return squares;
}

/// The eight rays from a square: one cache line. Entry i of each half lies on the same axis.
struct alignas(64) Rays {
  std::array<Bits, 4> ascending;
  std::array<Bits, 4> descending;
};
inline constexpr auto rays = [] {
  std::array<Rays, 65> table{};  // Those of `no_square` are empty.
  for (int square = 0; square < 64; ++square) {
    table[square] = {
        {ray(square, 1, 0), ray(square, 0, 1), ray(square, 1, 1), ray(square, -1, 1)},
        {ray(square, -1, 0), ray(square, 0, -1), ray(square, -1, -1), ray(square, 1, -1)}};
  }
  return table;
}();

/// The quarter of the board in which each square lies.
inline constexpr auto quadrants = [] {
  std::array<Bits, 64> table{};
  for (int square = 0; square < 64; ++square) table[square] = Bits{0x0f0f0f0f} << (square & 36);
  return table;
}();

}  // namespace outflank::tuned
