#pragma once

// The thresholds of the exact search, mostly in empty squares. They were chosen by time, in paired
// runs on tournament positions that no benchmark uses; outflank-performance(7) tells what was
// tried. The ordering is trained for them: after a change to the first three, train it again.

#include <algorithm>
#include <array>

#include "outflank/search/evaluation/weights.hpp"

namespace outflank::tuned {

/// From here, the children of a cut node are listed and ordered by their traits.
inline constexpr int listed_from = 6;
/// Edge and corner patterns join the ordering, and children are looked up in the thread's table.
inline constexpr int patterns_from = 9;
/// The network's value of a child joins the ordering.
inline constexpr int values_from = 13;
/// In a full proof it does so at all nodes too, where a wrong type has become dear.
inline constexpr int all_values_from = 18;

/// Boards go into the shared table, and no longer into the thread's own.
inline constexpr int deep_from = 12;
/// A thread's table has to stay in the second-level cache, which the network's weights also pass
/// through. Twice as much saves 2% of the nodes, and takes longer.
inline constexpr int local_table_bits = 14;
/// Children are looked up in the shared table before any is searched.
inline constexpr int shared_cut_from = 13;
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
/// A move's *lead* is how far its value lies above the threshold. Outside these, one lead is as
/// good as another.
inline constexpr Value least_lead = -16 * disc;
inline constexpr Value ample_lead = 23 * disc;
/// What a lead adds to a move's key. A smaller one makes the proof longer, and near zero it makes
/// the move likely to fail as well.
constexpr int delay_for_lead(Value lead) {
  return (22 * std::max(0, ample_lead - lead) + 24 * std::max(0, 4 * disc - lead)) / disc;
}
/// What a selective pass's verdict on a move adds to its key, or takes from it.
inline constexpr int advice_weight = 100;

/// The more squares are empty, the fewer discs are stable: look only when few would do.
constexpr Score least_stability_threshold(int empties) {
  return 2 * empties - 4;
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

}  // namespace outflank::tuned
