#pragma once

// The parts of `outflank tournament`.

#include <filesystem>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "outflank/render/tournament_views.hpp"
#include "outflank/tournament/review/decision_files.hpp"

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

/// Reads the results with what the files beside them add, and tells of every problem. Throws if the
/// file holds no results, or has lost letters by which its players might differ.
ResultsFile read_results(const ResultsSource& source, Console& console);

/// Gives the `roster` the aliases in `file`, and tells of the lines that it cannot take.
void read_aliases(const std::string& file, const std::string& encoding, Roster& roster,
                  Console& console);

/// Says which files of decisions are used, and what is wrong in them.
void tell_of_decisions(const DecisionFiles& files, Console& console);

/// Takes the director through the doubtful sheets. Each decision is added at once to the `files`.
/// Returns all that they then hold.
Decisions review_sheets(const EventResults& results, Roster& roster,
                        const std::vector<Record>& sheets, const DecisionFiles& files,
                        Solver& solver);

struct Publication {
  const EventResults& results;
  const CrossCheck& check;
  const WorkOptions& work;
  Console& console;

  /// For WTHOR, `lists` is the folder of the federation's names, or is empty.
  void write_games(const OutputOptions& output, const std::string& format,
                   const std::filesystem::path& lists) const;
  void write_page(AtomicFile& file, const render::EventReport& event,
                  const EventAnalysis& analysis) const;
  /// Says so if that `output` lacks games whose repairs are only guesses.
  void tell_of_guesses(const std::string& output) const;
};

}  // namespace outflank::cli
