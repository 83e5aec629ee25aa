#pragma once

// The rules of a puzzle, turn by turn. All answers here are proved, and are the same whatever
// `solver` has searched before.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/search/solver.hpp"

namespace outflank {

enum class PuzzleKind : std::uint8_t { win, draw, best, corner, safe };
inline constexpr std::array all_puzzle_kinds = {PuzzleKind::win, PuzzleKind::draw, PuzzleKind::best,
                                                PuzzleKind::corner, PuzzleKind::safe};
std::string_view name(PuzzleKind kind);

/// What the side to move still has to do.
struct Task {
  Position position;
  PuzzleKind kind;
  /// The score to reach, for a kind that is played to the end. For `corner`, the moves that are
  /// left to take one in, the taking included.
  int target = 0;

  bool is_played_out() const { return kind != PuzzleKind::corner && kind != PuzzleKind::safe; }
  /// As "Black to play and win".
  std::string text() const;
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

/// How a move that misses the goal is answered.
struct Refutation {
  Line line;                   ///< Starts with that move.
  std::optional<Score> score;  ///< For the mover, if the line is best play to the end.

  /// As "g2 loses by 6: h1 h2 g1".
  std::string text(const Task& task) const;
};
Refutation refute(const Task& task, Square move, Solver& solver);

}  // namespace outflank
