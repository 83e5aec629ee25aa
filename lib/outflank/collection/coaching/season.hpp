#pragma once

// The coach's report on a pupil's games.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "outflank/archive/tally.hpp"
#include "outflank/collection/coaching/trends.hpp"

namespace outflank {

/// The most games that a report tells one by one.
inline constexpr std::size_t most_told_games = 20;

struct Season {
  struct ToldGame {
    StoredGame stored;
    Side side;
    Review review;
    std::optional<words::OpeningExit> opening_exit;
  };

  std::string pupil;
  Period period;
  std::int64_t collection_size = 0;
  int searched = 0;  ///< How many games had to be analysed for this report.
  int undated = 0;   ///< How many games were left out of the period as they have no date.

  std::set<GameId> fresh;  ///< The games that no earlier report had.
  Results results;
  /// The fresh games, or with a period all of it; if there are none, the latest. The earliest
  /// first.
  std::vector<ToldGame> told;
  int comparable = 0;  ///< How many games the next three are about.
  std::vector<words::Change> changes;
  std::vector<Stretch> stretches;
  std::optional<words::Habit> habit;

  Deck puzzles;  ///< From all the pupil's games, whatever the period.
  Outlook outlook;
};

struct SeasonOptions {
  Period period;
  AnalysisOptions analysis;
  /// If it is set, so many of the latest games are told, whether they are fresh or not.
  std::optional<std::size_t> latest_told;
};

/// Analyses those of the pupil's games in the period that are new, and reports on them all.
Season season_of(const Collection& collection, const Pupil& pupil, const SeasonOptions& options,
                 const BatchOptions& batch);
/// Once the pupil has been given the report, its games are no longer fresh.
void mark_as_reported(Collection& collection, const Season& season);

}  // namespace outflank
