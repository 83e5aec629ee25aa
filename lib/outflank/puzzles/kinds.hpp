#pragma once

#include <string_view>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

/// All that is particular to one kind of puzzle. To add a kind, add a row to the table in
/// kinds.cpp.
struct PuzzleKind {
  /// How its tasks are played. The first three do the work of the functions in task.hpp.
  struct Play {
    bool (*keeps_goal)(const Task&, Square move, Solver&);
    Exchange (*defend)(const Task&, Square move, Solver&);
    Refutation (*refute)(const Task&, Square move, Solver&);
    std::string (*why_not)(const Refutation&);  ///< Follows the name of the move that is refuted.
    bool is_played_out = false;  ///< The target is a final score, and play goes on to the end.
  };
  struct Traits {
    bool needs_margin = false;       ///< Other moves have to miss by `PuzzleRules::margin`.
    bool counts_moves = false;       ///< The target is a number of moves, and fewer are better.
    bool needs_exact_scores = true;  ///< If not, an estimate will do to rule out a bad solution.
    bool suits_anti = true;
  };

  std::string_view name;
  std::string_view goal;  ///< Follows "Black to play and".
  /// The target of the task in a position, if the goal can be reached there at all.
  std::optional<int> (*target_in)(const Position&, const PuzzleRules&, Solver&);
  Play play;
  Traits traits;
};

/// Throws std::invalid_argument if there is no kind of that name.
const PuzzleKind& puzzle_kind(std::string_view name);

}  // namespace outflank
