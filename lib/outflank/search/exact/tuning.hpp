#pragma once

// The thresholds of the exact search, mostly in empty squares. They were chosen by time, in paired
// runs on tournament positions that no benchmark uses; outflank-performance(7) tells what was
// tried. The ordering is trained for them: after a change to where a part of it starts,
// train it again.

#include <algorithm>
#include <array>

#include "outflank/search/evaluation/weights.hpp"

namespace outflank::tuned {

/// From here, the children of a cut node are listed and ordered by their traits.
inline constexpr int listed_from = 6;
/// Edge and corner patterns join the ordering, and children are looked up in the thread's table.
inline constexpr int patterns_from = 9;

/// The thresholds that depend on the goal. Under anti, scores lie closer together and proofs are
/// larger, so the network pays for itself nearer the end.
struct GoalTuning {
  /// Boards go into the shared table, and no longer into the thread's own.
  int deep_from;
  /// The network's value of a child joins the ordering at cut nodes.
  int values_from;
  /// In a full proof it does so at all nodes too, where a wrong type has become dear.
  int all_values_from;
  /// Children are looked up in the shared table before any is searched.
  int shared_cut_from;
  /// A move's *lead* is how far its value lies above the threshold. Beyond this, one lead is as
  /// good as another.
  Value ample_lead;
  int delay_below_ample;  ///< For each disc by which a lead is less. It makes the proof longer.
  /// With a lead below this, a move is likely to fail as well.
  Value safe_lead;
  int delay_below_safe;
  /// The margins of the selective passes are scaled by so many percent.
  int margin_percent;

  /// What a lead adds to a move's key.
  constexpr int delay_for_lead(Value lead) const {
    return (delay_below_ample * std::max(0, ample_lead - lead) +
            delay_below_safe * std::max(0, safe_lead - lead)) /
           disc;
  }
};
inline constexpr GoalTuning standard_tuning = {.deep_from = 12,
                                               .values_from = 13,
                                               .all_values_from = 18,
                                               .shared_cut_from = 13,
                                               .ample_lead = 23 * disc,
                                               .delay_below_ample = 22,
                                               .safe_lead = 4 * disc,
                                               .delay_below_safe = 24,
                                               .margin_percent = 100};
inline constexpr GoalTuning anti_tuning = {.deep_from = 10,
                                           .values_from = 10,
                                           .all_values_from = 13,
                                           .shared_cut_from = 11,
                                           .ample_lead = 12 * disc,
                                           .delay_below_ample = 44,
                                           .safe_lead = 4 * disc,
                                           .delay_below_safe = 100,
                                           .margin_percent = 160};
constexpr const GoalTuning& tuning_for(Goal goal) {
  return goal == Goal::most_discs ? standard_tuning : anti_tuning;
}

/// A thread's table has to stay in the second-level cache, which the network's weights also pass
/// through. Twice as much saves 2% of the nodes, and takes longer.
inline constexpr int local_table_bits = 14;
/// Children are offered to other threads.
inline constexpr int split_from = 14;
/// Smaller boards end too soon to be worth a look at the clock.
inline constexpr int clock_from = 16;

/// From here, a short search gives a child's value.
inline constexpr int look_ahead_from = 19;
/// Such a search cannot be stopped, so it has to stay short; the same goes for a probe.
constexpr int look_ahead_depth(int empties) {
  return empties < look_ahead_from ? 0 : std::min(1 + (empties - look_ahead_from) / 2, 10);
}
/// Below this, one lead is as bad as another.
inline constexpr Value least_lead = -16 * disc;
/// What a selective pass's verdict on a move adds to its key, or takes from it.
inline constexpr int advice_weight = 100;

/// The more squares are empty, the fewer discs are stable: look only when few would do.
constexpr Score least_stability_threshold(Goal goal, int empties) {
  return 2 * empties - (goal == Goal::most_discs ? 4 : 14);
}
/// And only when the cut would hold without some of the opponent's discs.
inline constexpr Score unstable_margin = 8;

/// Plies for the first guess at a score.
constexpr int guess_depth(int empties) {
  return std::clamp((empties - 10) / 2 * 2, 0, 8);
}

/// A selective pass trusts an estimate that clears the threshold by its margin, in tenths of
/// the board's volatility.
struct SelectivePass {
  int from_empties;
  int margin;
};
inline constexpr std::array<SelectivePass, 3> selective_passes = {{{16, 17}, {20, 28}, {26, 42}}};
/// A selective pass cuts on the evaluation from here. Its margin grows with the empties.
inline constexpr int selective_from = 9;
constexpr int extra_margin(int empties) {
  return 2 * (empties - 10);
}
/// And on a short search from here.
inline constexpr int probe_from = 14;
constexpr int endgame_probe_depth(int empties) {
  return std::min(2 + (empties - probe_from) / 6 * 2, 8);
}

// These gained too little to be in the code:
//
// - searching the last empties breadth first in vector lanes: it takes 1.5 to 2.7 times the nodes;
// - a network that predicts the cost of a proof, or an estimate of it from two plies: the first
//   choice gets 2 to 5% cheaper;
// - killer moves and countermoves, or telling a node's type from its evaluation;
// - finding the legal moves in the last five empties, or cutting by the mover's own stable discs;
// - recolouring stable discs before hashing, which merges at most 2% of the nodes;
// - twice the entries in the shared table, a thread's table for each number of empties, or none at
//   six;
// - huge pages for the weights, as the tables have them: at most 2%;
// - the network's order from 12 empties, or at all nodes from 14, or short searches from 17: each
//   saves up to 3% of the nodes, and takes longer;
// - wider margins in the selective passes, the last pass from 23 empties, or passes on both sides
//   of a score that is being checked;
// - splitting at once at all nodes, or solving the hardest positions of a batch first;
// - flips by bit gathering with AVX2: 7% on Zen 5 and nothing on Ice Lake, and Zen 1 and 2 are very
//   slow at it;
// - 512-bit code on processors without VBMI2, where it is 22% slower than AVX2;
// - finding all the flips of three or four empties in advance, or inlining the pass with two: each
//   costs 1 to 4%;
// - profile feedback, scheduling before register allocation, or tuning for Zen: GCC gains nothing
//   by them, though Clang's code is 3% quicker.
//
// Under anti, these gained too little: parity; ordering the last five empties by flips or replies;
// finding their legal moves; and the network's order at 8 or 9 empties, which saves up to 3% of the
// nodes and costs 7 to 13% of the time.

}  // namespace outflank::tuned
