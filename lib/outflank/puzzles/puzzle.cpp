#include "outflank/puzzles/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/corner_race.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/obf.hpp"

namespace outflank {
namespace {

constexpr int fewest_choices = 3;

/// The task of that kind, if its goal can be reached at all.
std::optional<Task> pose(const Position& position, PuzzleKind kind, const PuzzleRules& rules,
                         Solver& solver) {
  const auto task_if = [&](bool holds, int target) {
    return holds ? std::optional(Task{position, kind, target}) : std::nullopt;
  };
  if (kind == PuzzleKind::win) return task_if(solver.reaches(position, 2), 2);
  if (kind == PuzzleKind::draw) return task_if(solver.score(position, {-2, 2}) == 0, 0);
  if (kind == PuzzleKind::best) return task_if(true, solver.score(position));
  if (position.rules().goal == Goal::fewest_discs) return std::nullopt;  // Corners are no prize.
  if (kind == PuzzleKind::safe) return task_if(concepts::corner_moves(position).empty(), 0);
  const int moves =
      moves_to_corner(position, position.side(), rules.corner_moves.most).value_or(-1);
  return task_if(rules.corner_moves.contains(moves), moves);
}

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

SearchResult value_moves(const Task& task, Solver& solver) {
  const Budget budget =
      task.kind == PuzzleKind::corner ? Budget::quick(task.position.rules()) : Budget();
  return solver.search(task.position, {budget, Query::all_moves});
}

/// A puzzle about corners should not teach a bad move.
bool is_sound(const SearchResult& values, Square solution) {
  return grade(Comparison::of(values.line_from(solution), values)) < Grade::mistake;
}

void describe(Puzzle& puzzle, Solver& solver) {
  const Position& position = puzzle.position();
  const std::vector<double> chances = pick_chances(
      appeal_traits(position, puzzle.moves, puzzle.solution(), solver), fitted_appeal_weights());
  std::pair<double, const Refutation*> temptation = {-1, nullptr};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const Square move = puzzle.moves[i].square;
    if (move == puzzle.solution()) {
      puzzle.difficulty = std::round(1000 * (1 - chances[i])) / 10;
      continue;
    }
    const Refutation& refutation = puzzle.refutations[move] = refute(puzzle.task, move, solver);
    if (chances[i] > temptation.first) temptation = {chances[i], &refutation};
  }
  puzzle.themes = themes_of({position, puzzle.line}, {position, temptation.second->line});
}

}  // namespace

std::string Puzzle::id() const {
  // FNV-1a over text, so that an id outlives any change to how positions are held.
  std::string text = to_obf(position());
  for (const Symmetry symmetry : symmetries) text = std::min(text, to_obf(symmetry(position())));
  text += fmt::format("{} {}", position().rules().goal == Goal::fewest_discs ? " anti" : "",
                      name(task.kind));
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::optional<Puzzle> find_puzzle(const Position& position, const PuzzleRules& rules,
                                  Solver& solver) {
  if (position.legal_moves().size() < fewest_choices) return std::nullopt;
  for (const PuzzleKind kind : rules.kinds) {
    const std::optional<Task> task = pose(position, kind, rules, solver);
    if (!task) continue;
    // With a margin, no other move may come near the goal.
    Task near = *task;
    if (kind == PuzzleKind::best) near.target -= (rules.margin - 1) & ~1;
    const std::optional<Square> solution = only_goal_move(near, solver);
    if (!solution || (rules.strict && !is_unique_throughout(*task, solver))) continue;

    const SearchResult values = value_moves(*task, solver);
    if (!is_sound(values, *solution)) continue;
    Puzzle puzzle{.task = *task, .moves = first_moves(values.moves)};
    puzzle.line = solution_line(*task, solver);
    describe(puzzle, solver);
    return puzzle;
  }
  return std::nullopt;
}

}  // namespace outflank
