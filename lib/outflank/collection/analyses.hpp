#pragma once

// A stored game is searched once for each setting and engine.

#include <vector>

#include "outflank/analysis/analyze.hpp"
#include "outflank/collection/coaching/pupil.hpp"
#include "outflank/collection/coaching/review.hpp"
#include "outflank/collection/listing.hpp"

namespace outflank {

struct StoredAnalysis {
  GameReport report;
  bool is_new;  ///< The game had to be searched.
};
/// Analyses the main line, and keeps the searches for next time. `options` must have no time limit,
/// and ask about all moves of the game.
StoredAnalysis analyze(Collection& collection, const StoredGame& stored,
                       const AnalysisOptions& options, Solver& solver);

struct PupilsGame {
  ListedGame listed;
  Side side;
  std::optional<Review> review;  ///< None until `review_games` has made it with this setting.
  /// The review was made in another language. Its figures hold, but its sentences are not wanted.
  bool has_other_words = false;
};
/// The pupil's games that have moves and are not under way, the earliest first.
std::vector<PupilsGame> games_of(const Collection& collection, const Pupil& pupil,
                                 const Period& period, const AnalysisOptions& options);

/// Gives each of the `games` that lacks one its review, and makes its puzzles. Each is stored as
/// soon as it is made, so an interruption loses little. Returns how many had to be searched.
int review_games(const Collection& collection, std::vector<PupilsGame>& games,
                 const AnalysisOptions& options, const BatchOptions& batch);

/// The puzzles from the pupil's reviewed games, each once, and those of the latest game first.
Deck puzzles_of(const Collection& collection, const Pupil& pupil);

}  // namespace outflank
