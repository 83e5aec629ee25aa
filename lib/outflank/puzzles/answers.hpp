#pragma once

#include <memory>
#include <vector>

#include "outflank/puzzles/task.hpp"

namespace outflank {

/// The answer to every move at every turn of a task, so that it can be played without a solver.
struct Answers {
  struct Answer {
    Square move;
    Line line;                      ///< The move, then the defence or the refutation.
    std::string why_not;            ///< Empty if the move keeps the goal.
    std::unique_ptr<Answers> next;  ///< Null if the move misses the goal, or reaches it.
  };

  Square best;
  std::vector<Answer> moves;
};

Answers answers_to(const Task& task, Solver& solver);

}  // namespace outflank
