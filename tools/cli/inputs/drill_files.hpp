#pragma once

// The decks and the progress files that `drill` is given, by name or by their folder.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "outflank/puzzles/practice/schedule.hpp"

namespace outflank::cli {

struct DrillFiles {
  std::vector<std::filesystem::path> decks;
  std::vector<std::filesystem::path> pupils;  ///< Progress files.

  /// A file is a deck. In a folder, the files that end in .deck are; pages, locks and hidden files
  /// are passed over, and any other is a pupil's.
  void add(const std::filesystem::path& path);
  std::vector<std::string> names() const;
  /// The pupils are called after their files. A file that cannot be read is reported, and left out.
  std::map<std::string, Cards> load_pupils(Console& console) const;
};

}  // namespace outflank::cli
