#pragma once

// Discs that can never be flipped put a limit on the score. Most boards in a proof are one-sided,
// so this ends a good share of them.

#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/kernels/kernels.hpp"

OUTFLANK_BEGIN_TARGET

/// The squares that the side to move may own in the end: all but the opponent's stable discs. It
/// stops early, with only some of them, once it has found more than `enough`.
///
/// The first of the remaining discs to be flipped would lie between two of these squares, on a line
/// that is not full. So once no disc does, the remaining ones are stable.
[[gnu::always_inline]] inline Bits winnable_squares(Board board, int enough = 64) {
  for (Bits winnable = ~board.opponent;;) {
    const Bits grown = winnable | flanked_on_open_lines(winnable, board.empties());
    if (grown == winnable || count(grown) > enough) return grown;
    winnable = grown;
  }
}

/// An upper bound below `threshold`, if stable discs give one; otherwise a number above it.
[[gnu::always_inline]] inline Score stability_bound(Goal goal, Board board, Score threshold,
                                                    int empties) {
  // Under anti it is the mover's own stable discs that count against it.
  if (goal == Goal::fewest_discs) board = board.after_pass();
  if (threshold < least_stability_threshold(goal, empties) ||
      max_score - 2 * count(board.opponent) > threshold - unstable_margin)
    return max_score + 1;
  return 2 * count(winnable_squares(board, (threshold + max_score) >> 1)) - max_score;
}

OUTFLANK_END_TARGET
