#pragma once

#include "outflank/search/kernels/board.hpp"
#include "outflank/search/kernels/target.hpp"

OUTFLANK_BEGIN_TARGET

/// The squares whose diagonal of that step has no empty square. `low_side` and `high_side` are the
/// columns from which a step down, or up, would leave the board.
template <int step>
inline Bits full_diagonals(Bits empties, Bits low_side, Bits high_side) {
  Bits up = empties;
  Bits down = empties;
  Bits may_rise = ~high_side;
  Bits may_fall = ~low_side;
  for (int stride = step; stride < 8 * step; stride *= 2) {
    up |= (up & may_rise) << stride;
    down |= (down & may_fall) >> stride;
    may_rise &= may_rise >> stride;
    may_fall &= may_fall << stride;
  }
  return ~(up | down);
}

/// The opponent's discs that `outflank::stable_discs` would find.
inline Bits stable_opposing_discs(Board board) {
  const Bits filled = board.player | board.opponent;
  Bits rows = filled & (filled >> 4);
  rows &= rows >> 2;
  rows &= rows >> 1;
  Bits columns = filled & std::rotl(filled, 32);
  columns &= std::rotl(columns, 16);
  columns &= std::rotl(columns, 8);

  // Along these axes a disc is safe whatever its neighbours are.
  constexpr Bits edges = ~(inner_columns & inner_rows);
  const Bits across = (rows & column_a) * 0xff | ~inner_columns;
  const Bits down = columns | ~inner_rows;
  const Bits falling = full_diagonals<9>(~filled, column_a, column_h) | edges;
  const Bits rising = full_diagonals<7>(~filled, column_h, column_a) | edges;

  for (Bits stable = 0;;) {
    const Bits grown = board.opponent & (across | stable << 1 | stable >> 1) &
                       (down | stable << 8 | stable >> 8) & (falling | stable << 9 | stable >> 9) &
                       (rising | stable << 7 | stable >> 7);
    if (grown == stable) return stable;
    stable = grown;
  }
}

/// The most that the side to move can score, given that it will never own `lost` discs.
constexpr Score ceiling(Bits lost) {
  return max_score - 2 * count(lost);
}

OUTFLANK_END_TARGET
