#pragma once

#include <algorithm>
#include <string_view>

#include "outflank/puzzles/puzzle.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank {

/// All that is particular to one kind of puzzle. To add a kind, add a row to the table in
/// kinds.cpp.
struct PuzzleKind {
  /// How its tasks are played. The first three do the work of the functions in task.hpp.
  struct Play {
    bool (*keeps_goal)(const Task&, Square move, Solver&);
    Exchange (*defend)(const Task&, Square move, Solver&);
    Line (*refute)(const Task&, Square move, Solver&);
    words::Mistake (*explain)(const Task&, Square move, Solver&);  ///< From reasons.hpp.
    bool is_played_out = false;  ///< The target is a final score, and play goes on to the end.
  };
  struct Traits {
    bool needs_margin = false;        ///< Other moves have to miss by `PuzzleRules::margin`.
    bool counts_moves = false;        ///< The target is a number of moves, and fewer are better.
    bool asks_for_best_move = false;  ///< As best_move.hpp finds it.
    bool suits_anti = true;
  };

  std::string_view name;
  words::Aim aim;
  std::string_view plain_theme;  ///< For a puzzle that has no other.
  /// The task in a position, without its kind, if the goal can be reached there at all.
  std::optional<Task> (*pose)(const Position&, const PuzzleRules&, Solver&);
  Play play;
  Traits traits;

  /// Whether there are such puzzles under `rules`.
  bool suits(const Rules& rules) const {
    return rules.goal == Goal::most_discs || traits.suits_anti;
  }
};

/// Throws std::invalid_argument if there is no kind of that name.
const PuzzleKind& puzzle_kind(std::string_view name);

bool any_kind(const PuzzleRules& rules, const auto& holds) {
  return std::ranges::any_of(rules.kinds,
                             [&](const std::string& kind) { return holds(puzzle_kind(kind)); });
}

inline bool asks_for_best_move(const PuzzleRules& rules) {
  return any_kind(rules, [](const PuzzleKind& kind) { return kind.traits.asks_for_best_move; });
}

}  // namespace outflank
