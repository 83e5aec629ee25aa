#pragma once

// Bit tricks that read the same for one set of squares (`Bits`) and for a set in each lane.

#include "outflank/search/kernels/board.hpp"
#include "outflank/search/kernels/target.hpp"

OUTFLANK_BEGIN_TARGET

/// The squares just past each run of `crossable` discs that starts beside `player`, going up one
/// axis. A run is at most six long: two single steps, then two double ones.
template <typename Set, typename Step>
[[gnu::always_inline]] inline Set past_runs_up(Set player, Set crossable, Step step) {
  const Set pairs = crossable & (crossable << step);
  Set runs = crossable & (player << step);
  runs |= crossable & (runs << step);
  for (int doubled = 0; doubled < 2; ++doubled) runs |= pairs & (runs << (step + step));
  return runs << step;
}

template <typename Set, typename Step>
[[gnu::always_inline]] inline Set past_runs_down(Set player, Set crossable, Step step) {
  const Set pairs = (crossable & (crossable << step)) >> step;  // Shares work with the way up.
  Set runs = crossable & (player >> step);
  runs |= crossable & (runs >> step);
  for (int doubled = 0; doubled < 2; ++doubled) runs |= pairs & (runs >> (step + step));
  return runs >> step;
}

template <typename Set, typename Step>
[[gnu::always_inline]] inline Set past_runs(Set player, Set crossable, Step step) {
  return past_runs_up(player, crossable, step) | past_runs_down(player, crossable, step);
}

template <typename Set>
[[gnu::always_inline]] inline Set spread_legal_moves(Set player, Set opponent) {
  const Set inner = opponent & inner_columns;
  // Up a row, a carry crosses a run in one addition. What it leaves on discs is masked out.
  const Set along_rows = (inner + (inner & (player + player))) | past_runs_down(player, inner, 1);
  return ~(player | opponent) & (along_rows | past_runs(player, opponent, 8) |
                                 past_runs(player, inner, 7) | past_runs(player, inner, 9));
}

/// The squares that have one of `ends` on each side along one axis, on a line with one of
/// `empties`. A step up is possible from `may_rise`, and a step down from `may_fall`.
template <typename Set, typename Step>
[[gnu::always_inline]] inline Set flanked_on_axis(Set ends, Set empties, Step step, Set may_rise,
                                                  Set may_fall) {
  Set above = ends;
  Set below = ends;
  Set above_empty = empties;
  Set below_empty = empties;
  for (int doubled = 0; doubled < 3; ++doubled, step += step) {
    above |= (above & may_rise) << step;
    below |= (below & may_fall) >> step;
    above_empty |= (above_empty & may_rise) << step;
    below_empty |= (below_empty & may_fall) >> step;
    may_rise &= may_rise >> step;
    may_fall &= may_fall << step;
  }
  return above & below & (above_empty | below_empty);
}

/// `squares` and all that touch them.
template <typename Set>
[[gnu::always_inline]] inline Set with_neighbours(Set squares) {
  const Set row = squares | ((squares << 1) & ~column_a) | ((squares >> 1) & ~column_h);
  return row | (row << 8) | (row >> 8);
}

OUTFLANK_END_TARGET
