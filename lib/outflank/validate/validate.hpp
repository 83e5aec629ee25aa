#pragma once

// Checking game records, and repairing them.

#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

struct ValidationOptions {
  bool repair = false;       ///< Propose repairs for illegal games and wrong scores.
  bool theoretical = false;  ///< Solve again the perfect-play score that WTHOR stores.
  /// Look for duplicates, cut-short copies, misspelt names, and players who are in a round twice.
  /// It takes 160 bytes a game.
  bool compare_games = true;
};

struct CheckedGame {
  Record record;
  Verdict verdict;

  /// Whether one repair is preferred to all others. It is still a guess, until a person confirms
  /// it.
  bool is_repaired() const;
  /// The game with that repair, and a comment that says so and keeps the old moves; or else as it
  /// was read, with any slips in the comment.
  Game corrected() const;
};

/// Gives a result for every record, the unreadable ones too.
void validate_games(GameReader& games, const ValidationOptions& options,
                    const Receiver<CheckedGame>& receive, const BatchOptions& batch = {});
/// The same, with all results at once.
std::vector<CheckedGame> validate_games(GameReader&& games, const ValidationOptions& options = {},
                                        const BatchOptions& batch = {});

}  // namespace outflank
