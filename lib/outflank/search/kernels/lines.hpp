#pragma once

// The four lines through a square, and tables that answer for one line at a time. A line's squares
// are gathered into a byte, and a square's *place* is its bit there.

#include <array>
#include <cstdint>

#include "outflank/search/kernels/board.hpp"

namespace outflank::tuned {

/// For a move at one place in a line.
struct PlaceTable {
  std::array<std::uint8_t, 256> stops;    ///< By opposing discs: where the runs beside it end.
  std::array<std::uint8_t, 256> flipped;  ///< By those stops that hold a disc of the mover.
};
extern const std::array<PlaceTable, 8> place_tables;

/// The lines through one square, in the order of `Rays`: one cache line.
struct alignas(64) Lines {
  std::array<Bits, 4> squares;
  std::array<const PlaceTable*, 4> tables;
};
extern const std::array<Lines, 64> lines;

/// All that decides the last move of a game, as one number: the sum of these units.
struct LastMove {
  static constexpr int own_flip = 1;        ///< For each disc that the side to move would flip.
  static constexpr int other_flip = 32;     ///< For each that the other side would.
  static constexpr int mover_leads = 1024;  ///< If the side to move has more discs.
};
/// By that number: the final score, less twice the discs that the side to move has now.
extern const std::array<std::int8_t, std::size_t{2} * LastMove::mover_leads> last_move_scores;

/// A line through the last empty square.
struct LastLine {
  Bits squares;
  Bits gatherer;               ///< Multiplying by this gathers the squares into the top byte,
  int shift;                   ///< and this takes them down to the lowest bits.
  const std::uint16_t* flips;  ///< In the units of `LastMove`, by the mover's gathered discs.
};
extern const std::array<std::array<LastLine, 4>, 64> last_lines;

}  // namespace outflank::tuned
