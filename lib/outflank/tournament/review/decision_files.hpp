#pragma once

// Where the decisions of a review are kept. They belong to the file of results, so every run with
// that file finds them, whatever it writes.

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "outflank/tournament/review/decisions.hpp"

namespace outflank {

/// One file of decisions, as it was found.
struct DecisionSource {
  std::filesystem::path file;
  std::vector<LineProblem> problems;
  bool is_beside_output;  ///< A run that writes somewhere else will not find it.
};

class DecisionFiles {
public:
  /// Only the file that the user has named.
  explicit DecisionFiles(const std::filesystem::path& chosen) : own_(chosen), read_{chosen} {}
  /// NAME.decisions.txt beside the results; or, if their folder cannot be written to, a file within
  /// the `spare_folder`, unless that is empty. One of that name beside any of the `outputs` is read
  /// too.
  DecisionFiles(const std::filesystem::path& results, const std::vector<std::string>& outputs,
                const std::filesystem::path& spare_folder);

  /// The file to which decisions are added.
  const std::filesystem::path& own() const { return own_; }
  /// All the files that belong to the decisions, and so are no score sheets.
  std::vector<std::string> names() const;

  /// What all the files hold now. Lines that are no decisions are passed over.
  Decisions read() const;
  /// Shows each file that exists to `look`, with what is wrong in it.
  void survey(const std::function<void(const DecisionSource&)>& look) const;
  /// Throws if no decision could be added.
  void check_writable() const;
  /// Adds `lines` to the own file. Other reviews may be doing the same.
  void add(const std::string& lines) const;

private:
  std::filesystem::path own_;
  std::vector<std::filesystem::path> read_;  ///< A later one prevails.
  std::vector<std::filesystem::path> beside_outputs_;
};

}  // namespace outflank
