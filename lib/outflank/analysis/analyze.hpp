#pragma once

// Grading and explaining the moves of a game.

#include <optional>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/batch/batch.hpp"
#include "outflank/openings/book.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// By default, what `Budget::thorough` gives for the rules of the game.
struct AnalysisOptions {
  /// Moves made with this many empties or fewer are solved exactly.
  std::optional<int> exact_empties;
  /// Earlier moves are estimated by a search of this many plies, or more if they look bad; 0 for
  /// none.
  std::optional<int> depth;
  /// The first eight moves were assigned, even if no tag says so, and are not graded.
  bool is_xot = false;
  /// Give the value of every legal move. In the endgame that takes several times as long.
  bool all_moves = false;
  /// Search only the move with this number, from 1. No later move then corrects its estimate.
  std::optional<int> only_move;
  /// Go over each game again and again, deeper each time, and finish it in about this time. If the
  /// depth and the exact empties are set, they are the most that it goes to.
  std::optional<double> seconds;
  /// The values of the opening come from it, unless the depth is 0. By default, the built-in one.
  std::optional<Book> book;
  /// The rating of those whose eyes to look with. By default, that of a typical tournament player.
  std::optional<int> strength;
  /// That of the notes and explanations.
  Language language;
};

/// Reports on the moves of `game` as far as they are legal. Unless it is limited by time, the
/// result is the same whatever `solver` has searched before.
GameReport analyze(const Game& game, const AnalysisOptions& options, Solver& solver);

struct CheckpointEntry;
/// The same, but takes the searches from `entry` if it has them, and otherwise leaves them there.
GameReport analyze(const Game& game, const AnalysisOptions& options, Solver& solver,
                   CheckpointEntry& entry);

struct AnalyzedGame {
  Record record;
  Replay played;
  /// None if the record is unreadable, its first move is illegal, or it stops before `only_move`.
  std::optional<GameReport> report;
};

void analyze_games(GameReader& games, const AnalysisOptions& options,
                   const Receiver<AnalyzedGame>& receive, const BatchOptions& batch = {});
/// The same, with all results at once.
std::vector<AnalyzedGame> analyze_games(GameReader&& games, const AnalysisOptions& options = {},
                                        const BatchOptions& batch = {});

}  // namespace outflank
