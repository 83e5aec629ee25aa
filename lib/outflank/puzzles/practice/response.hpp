#pragma once

// What a pupil gets for a move in a puzzle, at the prompt and in a page alike.

#include <cstdint>
#include <optional>

#include "outflank/puzzles/task.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank {

struct Response {
  enum class Kind : std::uint8_t {
    right,
    wrong,
    aside  ///< A fair move that was not on offer. It is no miss, and the question stands.
  };

  Kind kind;
  /// The move, and the play to show after it. For a wrong move, that is the play which the
  /// `rebuttal` speaks of.
  Line line;
  std::optional<Task> next;                 ///< After a right move that does not reach the goal.
  std::optional<words::Rebuttal> rebuttal;  ///< Unless the move is right.
};

/// `move` may be any legal one.
Response respond(const Task& task, Square move, Solver& solver);

}  // namespace outflank
