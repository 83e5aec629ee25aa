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
/// The network joins it, in a selective pass. Most boards of a full proof lie far from the
/// threshold, where the network costs more time than it saves.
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

/// From here, every pass searches the children to order them. Starting at 16 saves 3% of the nodes,
/// and no time.
inline constexpr int look_ahead_from = 17;
/// Such a search cannot be stopped, so it has to stay short; the same goes for a probe.
constexpr int look_ahead_depth(int empties) {
  return empties < look_ahead_from ? 0 : std::min(1 + (empties - look_ahead_from) / 3, 10);
}
/// Further from the threshold than this, one child is as good as another.
inline constexpr Value look_window = 28 * disc;
/// What a disc of that value, and a selective pass's verdict, count in a child's key.
inline constexpr int look_weight = 28;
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
inline constexpr std::array<SelectivePass, 3> selective_passes = {{{16, 22}, {20, 32}, {26, 42}}};
/// A selective pass cuts on the evaluation from here, by a margin that grows with the empties.
inline constexpr int selective_from = 10;
inline constexpr int margin_per_empty = 2;
/// And on a short search from here.
inline constexpr int probe_from = 14;
constexpr int endgame_probe_depth(int empties) {
  return std::min(2 + (empties - probe_from) / 6 * 2, 8);
}

}  // namespace outflank::tuned
