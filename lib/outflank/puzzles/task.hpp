#pragma once

// The rules of a puzzle, turn by turn. All answers here are proved, or are those that the task
// holds, and are the same whatever `solver` has searched before.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/search/solver.hpp"
#include "outflank/words/language.hpp"

namespace outflank {

/// "win", "draw", "best", "corner", "safe", "midgame", "choice" and "opening". Later versions may
/// have more.
std::vector<std::string> puzzle_kind_names();
inline constexpr std::string_view opening_kind = "opening";

/// What the side to move still has to do.
struct Task {
  Position position;
  std::string kind;
  /// The score to reach, for a kind that is played to the end. For `corner`, the moves that are
  /// left to take one in, the taking included.
  int target = 0;
  /// For `opening`, the moves that the repertoire has. For `midgame` and `choice`, the best move.
  SquareSet answers;
  std::vector<Square> decoys;  ///< For `choice`, the wrong moves on offer, the most tempting first.

  /// The moves to choose from: all the legal ones, unless there are decoys.
  SquareSet choices() const;

  /// Whether play goes on to the end of the game.
  bool is_played_out() const;
  /// Whether it asks for a move of a repertoire.
  bool is_opening() const { return kind == opening_kind; }
  /// As "Black to play and win".
  std::string text(Language language = {}) const;
};

bool keeps_goal(const Task& task, Square move, Solver& solver);
SquareSet goal_moves(const Task& task, Solver& solver);
/// The best of them. There must be one.
Square best_goal_move(const Task& task, Solver& solver);

struct Exchange {
  Line line;                 ///< The move, then the toughest defence up to the next turn.
  std::optional<Task> next;  ///< None once the goal is reached.
};
/// `move` must keep the goal.
Exchange defend(const Task& task, Square move, Solver& solver);
/// The best goal move at every turn, against that defence.
Line solution_line(Task task, Solver& solver);

/// A `move` that misses the goal, and the play that shows why. If the task is played out, that is
/// best play to the end.
Line refute(const Task& task, Square move, Solver& solver);

}  // namespace outflank
