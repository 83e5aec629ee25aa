#pragma once

// The parts of `outflank tournament`.

#include <filesystem>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "outflank/tournament/cross_check.hpp"

namespace outflank::cli {

/// Takes the director through the doubtful sheets. Each decision goes at once into `decisions`, and
/// is added to the `file`.
void review_sheets(const EventResults& results, Roster& roster, const std::vector<Record>& sheets,
                   Decisions& decisions, const std::filesystem::path& file, Solver& solver);

/// The file in `folder` whose name, in lower case, ends so; empty if there is none. Throws if there
/// are several.
std::filesystem::path file_ending(const std::filesystem::path& folder, std::string_view ending);

struct Publication {
  const EventResults& results;
  const CrossCheck& check;
  const WorkOptions& work;
  Console& console;

  /// For WTHOR, `lists` is the folder of the federation's names, or is empty.
  void write_games(const OutputOptions& output, const std::string& format,
                   const std::filesystem::path& lists) const;
  void write_page(AtomicFile& file) const;
};

}  // namespace outflank::cli
