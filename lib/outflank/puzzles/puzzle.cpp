#include "outflank/puzzles/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "outflank/analysis/grade.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/obf.hpp"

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

SearchResult value_moves(const Task& task, Solver& solver) {
  const Budget budget = puzzle_kind(task.kind).traits.needs_exact_scores
                            ? Budget()
                            : Budget::quick(task.position.rules());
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
  text +=
      fmt::format("{} {}", position().rules().goal == Goal::fewest_discs ? " anti" : "", task.kind);
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::optional<Puzzle> find_puzzle(const Position& position, const PuzzleRules& rules,
                                  Solver& solver) {
  if (position.legal_moves().size() < fewest_choices) return std::nullopt;
  for (const std::string& kind_name : rules.kinds) {
    const PuzzleKind& kind = puzzle_kind(kind_name);
    if (position.rules().goal == Goal::fewest_discs && !kind.traits.suits_anti) continue;
    const std::optional<int> target = kind.target_in(position, rules, solver);
    if (!target) continue;
    const Task task = {position, kind_name, *target};
    Task near = task;
    if (kind.traits.needs_margin) near.target -= (rules.margin - 1) & ~1;
    const std::optional<Square> solution = only_goal_move(near, solver);
    if (!solution || (rules.strict && !is_unique_throughout(task, solver))) continue;

    const SearchResult values = value_moves(task, solver);
    if (!is_sound(values, *solution)) continue;
    Puzzle puzzle{.task = task, .moves = first_moves(values.moves)};
    puzzle.line = solution_line(task, solver);
    describe(puzzle, solver);
    return puzzle;
  }
  return std::nullopt;
}

}  // namespace outflank
