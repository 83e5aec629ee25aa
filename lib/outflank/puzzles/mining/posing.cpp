#include "outflank/puzzles/mining/posing.hpp"

#include <algorithm>
#include <utility>

#include "outflank/analysis/grade.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/mining/best_move.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/puzzles/themes.hpp"

namespace outflank {
namespace {

constexpr int fewest_choices = 3;

std::optional<Square> only_goal_move(const Task& task, Solver& solver) {
  std::optional<Square> only;
  for (const Square move : task.position.legal_moves()) {
    if (keeps_goal(task, move, solver) && std::exchange(only, move)) return std::nullopt;
  }
  return only;
}

bool is_unique_throughout(const Task& task, Solver& solver) {
  const auto move = only_goal_move(task, solver);
  if (!move) return false;
  const std::optional<Task> next = defend(task, *move, solver).next;
  return !next || is_unique_throughout(*next, solver);
}

/// The puzzle with its moves and lines, if exactly one move does the task.
std::optional<Puzzle> draft(const Position& position, const PuzzleKind& kind,
                            const PuzzleRules& rules, Solver& solver) {
  std::optional<Task> task = kind.pose(position, rules, solver);
  if (!task) return std::nullopt;
  task->kind = kind.name;
  Task near = *task;
  if (kind.traits.needs_margin) near.target -= (rules.margin - 1) & ~1;
  const std::optional<Square> solution = only_goal_move(near, solver);
  if (!solution || (rules.strict && !is_unique_throughout(*task, solver))) return std::nullopt;

  Puzzle puzzle = {.task = *task};
  if (kind.traits.asks_for_best_move) {
    puzzle.moves = best_move::value_all(position, task->choices(), solver);
  } else {
    const Budget budget = kind.play.is_played_out ? Budget() : Budget::quick(position.rules());
    const SearchResult values = solver.search(position, {budget, Query::all_moves});
    // A puzzle about corners must not call a move wrong that is better than its solution.
    if (Comparison::of(values.line_from(*solution), values).loss() > 0) return std::nullopt;
    puzzle.moves = first_moves(values.moves);
  }
  puzzle.line = solution_line(*task, solver);
  for (const Square move : position.legal_moves() - SquareSet{*solution})
    puzzle.refutations[move] =
        task->choices().contains(move) ? refute(*task, move, solver) : Line{move};
  return puzzle;
}

}  // namespace

PuzzleSource source_at(const Game& game, const Replay& played, int number) {
  PuzzleSource source = {std::nullopt, game};
  source.game.moves.assign(played.moves.begin(), played.moves.begin() + number);
  if (number < played.length()) source.played = played.moves[number];
  return source;
}

void describe(Puzzle& puzzle, std::optional<int> pupil_rating, Solver& solver) {
  const Position& position = puzzle.position();
  const auto [difficulty, temptation] = rate(puzzle, solver);
  puzzle.difficulty = difficulty;
  if (pupil_rating) puzzle.pupil_difficulty = Pitfalls(puzzle, solver).difficulty(*pupil_rating);
  // An idea may show only after the one move that such a puzzle asks for.
  const Line line = puzzle_kind(puzzle.task.kind).traits.asks_for_best_move
                        ? best_move::value_of(position, puzzle.solution(), solver).line
                        : puzzle.line;
  const std::optional<Concept> cause = rebut(puzzle.task, temptation, solver).mistake.reason.kind;
  puzzle.themes = themes_of({position, line}, {position, puzzle.refutations.at(temptation)}, cause);
  if (!cause && !puzzle.task.answers.empty()) puzzle.themes.clear();
}

std::optional<Puzzle> find_wanted_puzzle(const Position& position, const PuzzleRules& rules,
                                         const std::function<bool(const Puzzle&)>& is_wanted,
                                         Solver& solver) {
  if (position.legal_moves().size() < fewest_choices) return std::nullopt;
  for (const std::string& kind_name : rules.kinds) {
    const PuzzleKind& kind = puzzle_kind(kind_name);
    if (!kind.suits(position.rules()) ||
        (kind.play.is_played_out && position.empty_count() > rules.most_played_out))
      continue;
    std::optional<Puzzle> puzzle = draft(position, kind, rules, solver);
    if (!puzzle) continue;
    describe(*puzzle, rules.pupil_rating, solver);
    // A move that is best for no reason that can be told teaches nothing.
    const bool is_by_value = kind.traits.asks_for_best_move;
    if ((is_by_value && puzzle->themes.empty()) || !is_wanted(*puzzle) ||
        (is_by_value && !best_move::confirm(*puzzle, rules, solver)))
      continue;
    return puzzle;
  }
  return std::nullopt;
}

std::optional<Puzzle> find_puzzle(const Position& position, const PuzzleRules& rules,
                                  Solver& solver) {
  return find_wanted_puzzle(
      position, rules, [](const Puzzle&) { return true; }, solver);
}

}  // namespace outflank
