#pragma once

// The progress of several pupils, side by side.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "outflank/puzzles/mine.hpp"
#include "outflank/puzzles/practice/schedule.hpp"

namespace outflank {

struct Tries {
  std::int64_t tries = 0;
  std::int64_t solved = 0;
};

/// Each puzzle counts once, under its main theme.
struct ClassProgress {
  /// The theme of the puzzles that are in none of the decks.
  static constexpr std::string_view unknown = "unknown";
  static constexpr std::string_view all = "all";

  struct Pupil {
    std::string name;
    std::map<std::string, Tries, std::less<>> by_theme;  ///< With every one of `themes`.
  };
  std::vector<std::string> themes;  ///< Those that anyone has tried, by name, and then `all`.
  std::vector<Pupil> pupils;
};

/// `cards` are by the names of the pupils. The puzzles of `deck` that `filter` refuses are left
/// out.
ClassProgress class_progress(const Deck& deck, const std::map<std::string, Cards>& cards,
                             const PuzzleFilter& filter);

}  // namespace outflank
