#pragma once

// The four lines through a square, and tables that answer for one line at a time. A line's squares
// are gathered into the low bits of a byte, and a square's *place* is its bit there.

#include <array>
#include <cstdint>

#include "outflank/search/kernels/board.hpp"

namespace outflank::tuned {

/// Where the part of `last_flips_by_line` for a line of `length` and a place in it begins.
constexpr int last_flips_at(int length, int place) {
  return 8 * ((1 << length) - 2) + (place << length);
}

/// For the last move of the game, by the mover's discs in a line: twice the discs that it flips
/// there, and in the high byte twice those that the other side would flip.
extern const std::array<std::uint16_t, last_flips_at(9, 0)> last_flips_by_line;

/// For a move at one place in a line.
struct PlaceTable {
  std::array<std::uint8_t, 256> stops;    ///< By opposing discs: where the runs beside it end.
  std::array<std::uint8_t, 256> flipped;  ///< By those stops that hold a disc of the mover.
};
extern const std::array<PlaceTable, 8> place_tables;

/// The lines through one square, in the order of `Rays`: one cache line.
struct alignas(64) Lines {
  std::array<Bits, 4> squares;
  std::array<std::uint16_t, 4> place_table;  ///< In bytes, with places counted from a1's side.
  std::array<std::uint16_t, 4> last_flips;   ///< With a diagonal's places counted by column.
  std::array<std::uint8_t, 4>
      diagonal_shift;  ///< From the top byte, where its columns are gathered.
};
extern const std::array<Lines, 64> lines;

}  // namespace outflank::tuned
