#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

/// All that is particular to one kind of puzzle. To add a kind, add a row to the table in
/// kinds.cpp.
struct PuzzleKind {
  std::string_view name;
  /// Follows "Black to play and".
  std::string (*goal)(int target);
  /// The target of the task in a position, if the goal can be reached there at all.
  std::optional<int> (*target_in)(const Position&, const PuzzleRules&, Solver&);

  // These do the work of the functions with the same names in task.hpp.
  bool (*keeps_goal)(const Task&, Square move, Solver&);
  Square (*best_goal_move)(const Task&, Solver&);
  Exchange (*defend)(const Task&, Square move, Solver&);
  Refutation (*refute)(const Task&, Square move, Solver&);
  /// Follows the name of the move that is refuted.
  std::string (*why_not)(const Refutation&);

  bool is_played_out = false;        ///< The target is a final score, and play goes on to the end.
  bool needs_margin = false;         ///< No other move may come within `PuzzleRules::margin` of it.
  std::optional<Range> move_limits;  ///< The targets there can be, if the target counts moves.
  bool needs_exact_scores = true;    ///< If not, an estimate will do to rule out a bad solution.
  bool suits_anti = false;
};

/// Throws std::invalid_argument if there is no kind of that name.
const PuzzleKind& puzzle_kind(std::string_view name);

}  // namespace outflank
