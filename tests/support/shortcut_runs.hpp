#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "outflank/puzzles/mining/shortcuts.hpp"

namespace outflank::test {

/// The most puzzles that one shortcut solves among any ten in a row of the `series`.
inline std::ptrdiff_t most_solved_by_a_shortcut(const std::vector<Shortcuts>& series) {
  constexpr std::size_t in_a_row = 10;
  std::ptrdiff_t most = 0;
  for (std::size_t first = 0; first + in_a_row <= series.size(); ++first) {
    for (std::size_t shortcut = 0; shortcut < shortcut_count; ++shortcut) {
      most = std::max(most,
                      std::ranges::count_if(std::span(series).subspan(first, in_a_row),
                                            [&](Shortcuts each) { return each.test(shortcut); }));
    }
  }
  return most;
}

}  // namespace outflank::test
