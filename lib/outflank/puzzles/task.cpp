#include "outflank/puzzles/task.hpp"

#include "outflank/puzzles/kinds.hpp"

namespace outflank {

bool Task::is_played_out() const {
  return puzzle_kind(kind).play.is_played_out;
}

SquareSet Task::choices() const {
  if (decoys.empty()) return position.legal_moves();
  SquareSet offered = answers;
  for (const Square decoy : decoys) offered.insert(decoy);
  return offered;
}

std::string Task::text(Language language) const {
  return words::task_text(language, puzzle_kind(kind).aim, position, choices(), target);
}

bool keeps_goal(const Task& task, Square move, Solver& solver) {
  return puzzle_kind(task.kind).play.keeps_goal(task, move, solver);
}

SquareSet goal_moves(const Task& task, Solver& solver) {
  return task.position.legal_moves().where(
      [&](Square move) { return keeps_goal(task, move, solver); });
}

Square best_goal_move(const Task& task, Solver& solver) {
  if (task.is_played_out())
    return solver.first_best_move(task.position, solver.score(task.position)).square();
  Task quickest = task;
  if (puzzle_kind(task.kind).traits.counts_moves) quickest.target = 1;
  for (;; ++quickest.target) {
    const SquareSet moves = goal_moves(quickest, solver);
    if (!moves.empty() || quickest.target >= task.target) return moves.front();
  }
}

Exchange defend(const Task& task, Square move, Solver& solver) {
  return puzzle_kind(task.kind).play.defend(task, move, solver);
}

Line solution_line(Task task, Solver& solver) {
  if (task.is_played_out())
    return solver.first_best_line(task.position, solver.score(task.position));
  for (Line line;;) {
    const Exchange exchange = defend(task, best_goal_move(task, solver), solver);
    line.insert(line.end(), exchange.line.begin(), exchange.line.end());
    if (!exchange.next) return line;
    task = *exchange.next;
  }
}

Line refute(const Task& task, Square move, Solver& solver) {
  return puzzle_kind(task.kind).play.refute(task, move, solver);
}

}  // namespace outflank
