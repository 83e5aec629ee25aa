#pragma once

// The decks and the progress files that a drill is given, by name or by their folder.

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "outflank/puzzles/practice/schedule.hpp"

namespace outflank {

struct DrillFiles {
  std::vector<std::filesystem::path> decks;
  std::vector<std::filesystem::path> pupils;  ///< Progress files.

  /// A file is a deck. In a folder, the files that end in .deck are; pages, locks and hidden files
  /// are passed over, and any other is a pupil's.
  void add(const std::filesystem::path& path);
  std::vector<std::string> names() const;
  /// The pupils are called after their files. A file that cannot be read is told to `on_fault`, and
  /// left out.
  std::map<std::string, Cards> load_pupils(
      const std::function<void(const std::string&)>& on_fault) const;
};

}  // namespace outflank
