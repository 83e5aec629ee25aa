#include "outflank/puzzles/course/exercise_search.hpp"

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/mining/posing.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/puzzles/themes.hpp"

namespace outflank {
namespace {

/// A pupil should neither be lost after the right move, nor win whatever happens.
constexpr Range fair_values = {-8, 44};
constexpr int glance_depth = 6;

/// The moves that could be the answer, as far as that shows without a search.
SquareSet possible_answers(const Position& position, const WantedExercise& wanted) {
  const Exercise& exercise = wanted.exercise;
  const Rules& rules = position.rules();
  // An example also keeps away from corners that are taken, so that it raises no doubt.
  const SquareSet corners = wanted.is_example() ? rules.corners() : motifs::empty_corners(position);
  const SquareSet risky =
      wanted.plan.may_risk_corner ? SquareSet() : around(corners, rules) - corners;
  const SquareSet moves =
      exercise.answers != nullptr ? exercise.answers(position) : position.legal_moves();
  SquareSet possible;
  for (const Square move : moves - risky) {
    // The other moves of a choice are still to be picked.
    const bool is_given_away =
        exercise.faults == nullptr &&
        (shortcuts_to(position, position.legal_moves(), move) & wanted.barred).any();
    if (!is_given_away) possible.insert(move);
  }
  return possible;
}

/// Those of the `faults` beside which some third move leaves no `barred` shortcut to the `answer`.
SquareSet fair_decoys(const Position& position, SquareSet faults, Square answer, Shortcuts barred) {
  const SquareSet thirds = faults | (position.legal_moves() - motifs::safe_moves(position));
  SquareSet fair;
  for (const Square decoy : faults - SquareSet{answer}) {
    for (const Square third : thirds - SquareSet{answer, decoy}) {
      if ((shortcuts_to(position, {answer, decoy, third}, answer) & barred).none())
        fair.insert(decoy);
    }
  }
  return fair;
}

bool fits(const Puzzle& puzzle, const WantedExercise& wanted, Solver& solver) {
  const Exercise& exercise = wanted.exercise;
  if (puzzle.theme() != exercise.theme || puzzle.difficulty > exercise.most_difficulty ||
      puzzle.moves.front().square != puzzle.solution() || puzzle.task.choices().size() <= 2 ||
      (shortcuts_to(puzzle) & wanted.barred).any())
    return false;
  if (wanted.is_example()) return demonstrate(puzzle, *wanted.plan.illustrators).has_value();
  // The answer has to speak of what the lesson teaches.
  const Square temptation = rate(puzzle, solver).temptation;
  return fits_cause(exercise.theme, rebut(puzzle.task, temptation, solver).mistake.reason.kind);
}

std::optional<Puzzle> exercise_at(const Position& position, const WantedExercise& wanted,
                                  Random& random, Solver& solver) {
  const Exercise& exercise = wanted.exercise;
  if (!exercise.empties.contains(position.empty_count())) return std::nullopt;
  const SquareSet answers = possible_answers(position, wanted);
  if (answers.empty()) return std::nullopt;
  const SquareSet faults = exercise.faults != nullptr ? exercise.faults(position) : SquareSet();
  if (exercise.faults != nullptr && faults.empty()) return std::nullopt;

  const SearchResult glance = solver.search(position, {{glance_depth}});
  const Square likely_answer = glance.move();
  if (!fair_values.contains(glance.value.score) || !answers.contains(likely_answer) ||
      !may_show_theme(exercise.theme, {position, glance.line}))
    return std::nullopt;
  PuzzleRules rules = {.kinds = {std::string(exercise.kind)},
                       .corner_moves = {exercise.corner_moves, exercise.corner_moves},
                       .other_decoys = faults};
  if (!faults.empty()) {
    const SquareSet decoys = fair_decoys(position, faults, likely_answer, wanted.barred);
    if (decoys.empty()) return std::nullopt;
    rules.decoy = random.pick(decoys);
  }
  const auto is_wanted = [&](const Puzzle& puzzle) {
    return answers.contains(puzzle.solution()) && fits(puzzle, wanted, solver);
  };
  return find_wanted_puzzle(position, rules, is_wanted, solver);
}

}  // namespace

std::optional<Puzzle> exercise_in(const Game& game, const WantedExercise& wanted, Random& random,
                                  Solver& solver) {
  const Replay played = replay(game);
  for (int number = 0; number <= played.length(); ++number) {
    std::optional<Puzzle> puzzle = exercise_at(played.positions[number], wanted, random, solver);
    if (!puzzle) continue;
    puzzle->source = source_at(game, played, number);
    return puzzle;
  }
  return std::nullopt;
}

}  // namespace outflank
