#pragma once

// The parts of `outflank tournament`.

#include <filesystem>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "event/decision_files.hpp"
#include "outflank/analysis/analyze.hpp"
#include "outflank/render/tournament_views.hpp"

namespace outflank::cli {

/// Takes the director through the doubtful sheets. Each decision is added at once to the `files`.
/// Returns all that they then hold.
Decisions review_sheets(const EventResults& results, Roster& roster,
                        const std::vector<Record>& sheets, const DecisionFiles& files,
                        Solver& solver);

/// The file in `folder` whose name, in lower case, ends so; empty if there is none. Throws if there
/// are several.
std::filesystem::path file_ending(const std::filesystem::path& folder, std::string_view ending);

/// The sound games of an event, analysed.
struct EventAnalysis {
  std::vector<std::size_t> pairings;
  std::vector<AnalyzedGame> games;  ///< One for each of those.
  EventAccuracy accuracy;
};

struct Publication {
  const EventResults& results;
  const CrossCheck& check;
  const WorkOptions& work;
  Console& console;

  /// For WTHOR, `lists` is the folder of the federation's names, or is empty.
  void write_games(const OutputOptions& output, const std::string& format,
                   const std::filesystem::path& lists) const;
  /// A page needs the value of every move, which takes several times as long.
  EventAnalysis analyse(bool for_page) const;
  void write_page(AtomicFile& file, const render::EventReport& event,
                  const EventAnalysis& analysis) const;
  /// Says so if that `output` lacks games whose repairs are only guesses.
  void tell_of_guesses(const std::string& output) const;
};

}  // namespace outflank::cli
