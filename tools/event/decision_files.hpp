#pragma once

// Where the decisions of a review are kept. They belong to the file of results, so every run with
// that file finds them, whatever it writes.

#include <filesystem>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "outflank/tournament/review/decisions.hpp"

namespace outflank::cli {

/// Tells of each line of `file` that has a problem. One that was not used is a fault.
void report_problems(const std::string& file, const std::vector<LineProblem>& problems,
                     Console& console);

class DecisionFiles {
public:
  /// Only the file that the user has named.
  explicit DecisionFiles(const std::filesystem::path& chosen) : own_(chosen), read_{chosen} {}
  /// NAME.decisions.txt beside the results; or, if their folder cannot be written to, a file among
  /// the user's data. One of that name beside any of the `outputs` is read too.
  DecisionFiles(const std::filesystem::path& results, const std::vector<std::string>& outputs);

  /// The file to which decisions are added.
  const std::filesystem::path& own() const { return own_; }
  /// All the files that belong to the decisions, and so are no score sheets.
  std::vector<std::string> names() const;

  Decisions read() const;
  /// Says which files are used, and what is wrong in them.
  void report(Console& console) const;
  /// Throws if no decision could be added.
  void check_writable() const;
  /// Adds `lines` to the own file. Other reviews may be doing the same.
  void add(const std::string& lines) const;

private:
  std::filesystem::path own_;
  std::vector<std::filesystem::path> read_;  ///< A later one prevails.
  std::vector<std::filesystem::path> beside_outputs_;
};

}  // namespace outflank::cli
