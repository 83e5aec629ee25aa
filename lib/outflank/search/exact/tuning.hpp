#pragma once

// The thresholds of the exact search, mostly in empty squares. They were chosen by time, in paired
// runs on tournament positions that no benchmark uses; outflank-performance(7) tells what was
// tried. The ordering is trained for them: after a change to the first three, train it again.

#include <algorithm>
#include <array>

#include "outflank/search/evaluation/weights.hpp"

namespace outflank::tuned {

/// From here, children are listed and ordered by their traits. At 7 it is up to 10% slower.
inline constexpr int listed_from = 6;
/// Edge and corner patterns join the ordering. One more or fewer changes under 3%.
inline constexpr int patterns_from = 9;
/// The evaluation joins it. At 11 the tree is no smaller, and on a Xeon takes 10% longer.
inline constexpr int values_from = 13;

/// Boards go into the shared table, and no longer into the thread's own.
inline constexpr int deep_from = 12;
/// Each doubling of a thread's table saves 4% of the nodes, and beyond this costs more in misses.
inline constexpr int local_table_bits = 15;
/// Children are looked up in the shared table before any is searched.
inline constexpr int shared_cut_from = 13;
/// Children are offered to other threads.
inline constexpr int split_from = 14;
/// Smaller boards end too soon to be worth a look at the clock.
inline constexpr int clock_from = 16;

/// Plies by which children are searched to order them. Starting at 15 saves 1% of the nodes, and no
/// time. Such a search cannot be stopped, so it has to stay short; the same goes for a probe.
constexpr int look_ahead_depth(int empties) {
  return empties < 17 ? 0 : std::min((empties - 15) / 2, 10);
}
/// Further from the threshold than this, one child is as good as another.
inline constexpr Value look_window = 12 * disc;
/// What a disc of that value, and a selective pass's verdict, count in a child's key.
inline constexpr int look_weight = 12;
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

/// A selective pass trusts an estimate that clears the threshold by its margin. Without them, 18
/// empties take 11% longer.
struct SelectivePass {
  int from_empties;
  Value margin;
};
inline constexpr std::array<SelectivePass, 3> selective_passes = {
    {{16, 11 * disc}, {20, 16 * disc}, {26, 20 * disc}}};
/// A selective pass cuts on the evaluation from here, by a margin that grows with the empties.
inline constexpr int selective_from = 10;
inline constexpr Value margin_per_empty = 3 * disc / 4;
/// And on a short search from here.
inline constexpr int probe_from = 14;
constexpr int endgame_probe_depth(int empties) {
  return std::min(2 + (empties - probe_from) / 6 * 2, 8);
}

}  // namespace outflank::tuned
