#pragma once

// Bit tricks that read the same for one set of squares (`Bits`) and for a set in each lane.

#include "outflank/search/kernels/board.hpp"
#include "outflank/search/kernels/target.hpp"

OUTFLANK_BEGIN_TARGET

/// The squares just past each run of `crossable` discs that starts beside `player`, both ways along
/// one axis. A run is at most six long: two single steps, then two double ones.
template <typename Set, typename Step>
[[gnu::always_inline]] inline Set past_runs(Set player, Set crossable, Step step) {
  const Set pairs_up = crossable & (crossable << step);
  const Set pairs_down = pairs_up >> step;
  Set up = crossable & (player << step);
  Set down = crossable & (player >> step);
  up |= crossable & (up << step);
  down |= crossable & (down >> step);
  for (int doubled = 0; doubled < 2; ++doubled) {
    up |= pairs_up & (up << (step + step));
    down |= pairs_down & (down >> (step + step));
  }
  return (up << step) | (down >> step);
}

template <typename Set>
[[gnu::always_inline]] inline Set spread_legal_moves(Set player, Set opponent) {
  const Set inner = opponent & inner_columns;
  return ~(player | opponent) & (past_runs(player, inner, 1) | past_runs(player, opponent, 8) |
                                 past_runs(player, inner, 7) | past_runs(player, inner, 9));
}

/// `squares` and all that touch them.
template <typename Set>
[[gnu::always_inline]] inline Set with_neighbours(Set squares) {
  const Set row = squares | ((squares << 1) & ~column_a) | ((squares >> 1) & ~column_h);
  return row | (row << 8) | (row >> 8);
}

OUTFLANK_END_TARGET
