#include "outflank/puzzles/answers.hpp"

namespace outflank {

Answers answers_to(const Task& task, Solver& solver) {
  std::vector<Answers::Answer> moves;
  for (const Square move : task.position.legal_moves()) {
    if (keeps_goal(task, move, solver)) {
      const auto [line, next] = defend(task, move, solver);
      moves.push_back(
          {move, line, "", next ? std::make_unique<Answers>(answers_to(*next, solver)) : nullptr});
    } else {
      const Refutation refutation = refute(task, move, solver);
      moves.push_back({move, refutation.line, refutation.text(task)});
    }
  }
  return {best_goal_move(task, solver), std::move(moves)};
}

}  // namespace outflank
