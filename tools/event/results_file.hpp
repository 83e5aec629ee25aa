#pragma once

// Reading the results of an event, with what the files beside them add.

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "outflank/tournament/results.hpp"

namespace outflank::cli {

struct ResultsSource {
  std::string file;
  std::string encoding;
  std::string lists;  ///< A folder that may have PAPP's list of players. May be empty.
  std::string title;  ///< If not empty, in place of the event's own name.
};

struct ResultsFile {
  EventResults results;
  std::vector<Record> sheets;  ///< The games whose moves the file itself has.
};

/// The text of any of an event's files. It tells of bytes that are not in the `encoding`.
std::string read_text(const std::string& file, const std::string& encoding, Console& console);

/// Tells of every problem. Throws if the file holds no results, or has lost letters by which its
/// players might differ.
ResultsFile read_results(const ResultsSource& source, Console& console);

}  // namespace outflank::cli
