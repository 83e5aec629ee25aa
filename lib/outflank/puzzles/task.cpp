#include "outflank/puzzles/task.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/puzzles/corner_race.hpp"

namespace outflank {
namespace {

/// The reply after which a corner takes longest, if it can be forced within `most` moves at all.
Square toughest_reply(const Position& position, int most) {
  std::pair longest = {0, position.legal_moves().front()};
  for (const Square reply : position.legal_moves()) {
    const int needed =
        moves_to_corner(position.after(reply), opposite(position.side()), most).value_or(most + 1);
    if (needed > longest.first) longest = {needed, reply};
  }
  return longest.second;
}

}  // namespace

std::string_view name(PuzzleKind kind) {
  constexpr std::array<std::string_view, all_puzzle_kinds.size()> words = {"win", "draw", "best",
                                                                           "corner", "safe"};
  return words[static_cast<std::size_t>(kind)];
}

std::string Task::text() const {
  const std::array<std::string, all_puzzle_kinds.size()> goals = {
      "win", "draw", "get the best score",
      target == 1 ? "take a corner" : fmt::format("take a corner within {} moves", target),
      "give no corner away"};
  return fmt::format("{} to play and {}{}", name(position.side()),
                     goals[static_cast<std::size_t>(kind)],
                     position.rules().goal == Goal::fewest_discs ? " (fewest discs win)" : "");
}

bool keeps_goal(const Task& task, Square move, Solver& solver) {
  const Position next = task.position.after(move);
  if (task.is_played_out()) return !solver.reaches(next, 2 - task.target);
  if (task.kind == PuzzleKind::safe) return concepts::corner_moves(next).empty();
  return next.rules().corners().contains(move) ||
         forces_corner(next, task.position.side(), task.target - 1);
}

SquareSet goal_moves(const Task& task, Solver& solver) {
  SquareSet moves;
  for (const Square move : task.position.legal_moves()) {
    if (keeps_goal(task, move, solver)) moves.insert(move);
  }
  return moves;
}

Square best_goal_move(const Task& task, Solver& solver) {
  if (task.is_played_out())
    return solver.first_best_move(task.position, solver.score(task.position)).square();
  Task quickest = task;
  if (task.kind == PuzzleKind::corner)
    quickest.target = moves_to_corner(task.position, task.position.side(), task.target).value();
  return goal_moves(quickest, solver).front();
}

Exchange defend(const Task& task, Square move, Solver& solver) {
  Exchange exchange{{move}};
  const bool is_race = task.kind == PuzzleKind::corner;
  if (task.kind == PuzzleKind::safe || (is_race && task.position.rules().corners().contains(move)))
    return exchange;

  const int target = is_race ? task.target - 1 : task.target;
  Position position = task.position.after(move);
  while (!position.is_over() && (position.side() != task.position.side() || position.must_pass())) {
    exchange.line.push_back(position.must_pass() ? Move::pass()
                            : is_race            ? toughest_reply(position, target)
                                      : solver.first_best_move(position, solver.score(position)));
    position = position.after(exchange.line.back());
  }
  if (!position.is_over()) exchange.next = {position, task.kind, target};
  return exchange;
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

Refutation refute(const Task& task, Square move, Solver& solver) {
  const Position next = task.position.after(move);
  if (task.kind == PuzzleKind::safe) return {{move, concepts::corner_moves(next).front()}};
  if (task.kind == PuzzleKind::corner) {
    if (next.legal_moves().empty() || task.target == 1) return {{move}};
    return {{move, toughest_reply(next, task.target - 1)}};
  }
  const Score score = solver.score(next);
  Refutation refutation{solver.first_best_line(next, score), -score};
  refutation.line.insert(refutation.line.begin(), move);
  return refutation;
}

std::string Refutation::text(const Task& task) const {
  const std::string move = line.front().name();
  const std::string rest = names(Line(line.begin() + 1, line.end()));
  if (task.kind == PuzzleKind::safe) return fmt::format("{} gives away the corner {}", move, rest);
  if (!score)
    return rest.empty() ? move + " gets no corner in time"
                        : fmt::format("{} is met by {}", move, rest);
  const std::string result =
      score == 0 ? "only draws"
                 : fmt::format("{} by {}", score > 0 ? "only wins" : "loses", std::abs(*score));
  return fmt::format("{} {}{}{}", move, result, rest.empty() ? "" : ": ", rest);
}

}  // namespace outflank
