#pragma once

// The thresholds of the midgame search. They were chosen by the error that a number of nodes buys,
// on close tournament positions with 24 empties; outflank-performance(7) tells what was tried.
// Margins are in tenths of a standard deviation, which the network gives for each board.

#include <algorithm>

#include "outflank/search/evaluation/value.hpp"

namespace outflank::tuned::midgame {

/// A board is solved if the search would end with at most this many empties. The network errs most
/// near the end, where solving is cheap.
inline constexpr int solved_past_depth = 8;
/// But only once it has this many or fewer. Until then, ProbCut goes on pruning.
inline constexpr int most_solved_empties = 11;

/// Each thread remembers two to the power of this many evaluations.
inline constexpr int cache_bits = 15;
/// Depths from which boards go into the table, are shared with other threads, and look at the
/// clock.
inline constexpr int table_from = 2;
inline constexpr int shared_from = 6;
inline constexpr int clock_from = 6;

/// The margins for trusting the evaluation. A search more often finds a surprise for the side to
/// move than against it, and a wrong cut near the root costs more than one near the leaves.
constexpr int fail_high_margin(int depth) {
  return 8 + std::min(depth, 20) * 8 / 10;
}
constexpr int fail_low_margin(int depth) {
  return fail_high_margin(depth) + 6;
}
/// The depth from which a shallow search may stand in for a deep one, and the margin for trusting
/// it.
inline constexpr int probe_from = 4;
inline constexpr int probe_margin = 12;
/// Once a search reaches the solved boards, more depth has nothing new to see. Each further ply
/// widens all those margins by so many percent instead, so the error goes on falling.
inline constexpr int widening_per_ply = 12;

/// The depth from which children are evaluated to order them. Starting at 3 takes 8% more nodes.
inline constexpr int values_from = 4;
/// What each reply counts against a move in that order.
inline constexpr Value reply_weight = disc;
/// Nearer the leaves, moves are ordered by their history: a running average of how much a move on
/// that square has raised the evaluation. The latest counts for one part in this many.
inline constexpr int history_length = 4;

/// The plies by which a move other than the first is reduced, if its evaluation falls short of what
/// is needed by so many tenths of its volatility. With plies to spare, reductions are the main
/// source of error, so they fade out.
constexpr int reduction(int depth, int spare_plies, int shortfall) {
  shortfall -= spare_plies * spare_plies / 2;
  if (shortfall <= 0) return 0;
  return depth > 6 && shortfall > 15 ? 4 : 2;
}

/// Half the width of the first window at the root. Halving it takes 7% more nodes.
inline constexpr Value aspiration = 3 * disc;

// These gained nothing at equal time, and are not in the search:
//
// - ProbCut margins from 0.8 to 2 times the present ones, or probes that start at other depths;
// - fewer reductions, none near the root, or reductions on the principal variation;
// - pruning at the last ply by the parent's value, or ordering moves by shallow searches;
// - solving from more empties, or averaging the values of two depths.

}  // namespace outflank::tuned::midgame
