#include "outflank/puzzles/course/course.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "outflank/batch/each_record.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/course/syllabus.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/generator.hpp"
#include "outflank/puzzles/posing.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/puzzles/themes.hpp"

namespace outflank {
namespace {

/// Of each exercise, the worksheet and the practice deck get so many puzzles each.
constexpr std::size_t puzzles_each = 2;
/// Between improving juniors, corners and edges come into play early.
constexpr int junior_rating = 1000;
constexpr std::uint64_t most_generated_games = 100'000;
/// An exercise tries no more of the given games than this, which keeps the time in bounds.
constexpr std::size_t most_tried_games = 150;
/// A pupil should neither be lost after the right move, nor win whatever happens.
constexpr Range fair_values = {-8, 44};
constexpr int glance_depth = 6;

Game generated_game(int empties, Random& random, Solver& solver) {
  return {.moves = play_game(Position(), empties, junior_rating, random, solver).moves};
}

std::optional<Puzzle> exercise_at(const Position& position, const Exercise& exercise,
                                  Random& random, Solver& solver) {
  if (!exercise.empties.contains(position.empty_count()) || position.is_over()) return std::nullopt;
  PuzzleRules rules = {.kinds = {std::string(exercise.kind)},
                       .corner_moves = {exercise.corner_moves, exercise.corner_moves}};
  if (exercise.faults != nullptr) {
    const SquareSet faults = exercise.faults(position);
    if (faults.empty()) return std::nullopt;
    rules.decoy = random.pick(faults);
    rules.other_decoys = faults;
  }
  const SearchResult glance = solver.search(position, {{glance_depth}});
  if (!fair_values.contains(glance.value.score) ||
      !may_show_theme(exercise.theme, {position, glance.line}))
    return std::nullopt;
  // The answer has to speak of what the lesson teaches.
  const auto is_wanted = [&](const Puzzle& puzzle) {
    return puzzle.theme() == exercise.theme && puzzle.difficulty <= exercise.most_difficulty &&
           puzzle.moves.front().square == puzzle.solution() && puzzle.task.choices().size() > 2 &&
           fits_cause(
               exercise.theme,
               rebut(puzzle.task, rate(puzzle, solver).temptation, solver).mistake.reason.kind);
  };
  return find_wanted_puzzle(position, rules, is_wanted, solver);
}

std::optional<Puzzle> exercise_in(const Game& game, const Exercise& exercise, Random& random,
                                  Solver& solver) {
  const Replay played = replay(game);
  for (int number = 0; number <= played.length(); ++number) {
    std::optional<Puzzle> puzzle = exercise_at(played.positions[number], exercise, random, solver);
    if (!puzzle) continue;
    puzzle->source = source_at(game, played, number);
    return puzzle;
  }
  return std::nullopt;
}

class CourseMaker {
public:
  CourseMaker(std::vector<Record> games, std::uint64_t seed, const BatchOptions& batch)
      : games_(std::move(games)), seed_(seed), batch_(batch) {
    batch_.on_progress = nullptr;
  }

  /// `left` counts this lesson and those after it, which share the unused games.
  Lesson lesson(const LessonPlan& plan, int number, std::size_t left) {
    share_ = (games_.size() + left - 1) / left;
    searches_ = static_cast<std::uint64_t>(number) * 2 * plan.exercises.size();
    Deck all;
    for (const Exercise& exercise : plan.exercises) {
      Deck found = find(exercise, 2 * puzzles_each + (all.empty() ? 1 : 0));
      std::ranges::stable_sort(found, {}, &Puzzle::difficulty);
      std::ranges::move(found, back_inserter(all));
    }
    Lesson made = {number, fmt::format("{:02}-{}", number, plan.name), lesson_text(plan.name),
                   all.front()};
    for (std::size_t i = 1; i < all.size(); ++i)
      (i % 2 == 1 ? made.worksheet : made.practice).push_back(std::move(all[i]));
    add_all_reasons(made);
    return made;
  }

private:
  void add_all_reasons(Lesson& lesson) const {
    std::atomic<std::size_t> next = 0;
    SolverOptions options = batch_.solver;
    options.stop = batch_.stop;
    run_solvers(batch_.threads, options, [&](Solver& solver) {
      for (std::size_t i = next++; i <= lesson.worksheet.size(); i = next++)
        add_reasons(i < lesson.worksheet.size() ? lesson.worksheet[i] : lesson.example, solver);
    });
  }

  Deck find(const Exercise& exercise, std::size_t count) {
    Deck found;
    if (share_ > 0) find_in_given_games(exercise, count, found);
    const std::uint64_t stream = ++searches_ * most_generated_games;
    const auto process = [&](std::uint64_t number, Solver& solver, CheckpointEntry&) -> Delivery {
      Random random(seed_, stream + number);
      const Game game = generated_game(exercise.empties.least, random, solver);
      return [&, number, puzzle = exercise_in(game, exercise, random, solver)] {
        if (puzzle && claim(*puzzle)) found.push_back(*puzzle);
        if (number == most_generated_games)
          throw std::runtime_error("this seed gives too few puzzles for a lesson; try another");
        return found.size() < count;
      };
    };
    if (found.size() < count) for_each_number(batch_, 1, process);
    return found;
  }

  void find_in_given_games(const Exercise& exercise, std::size_t count, Deck& found) {
    Random shuffler(seed_, ++searches_ * most_generated_games);
    for (int i = static_cast<int>(games_.size()); i > 1; --i)
      std::swap(games_[i - 1], games_[shuffler.below(i)]);
    const std::size_t tried = std::min(games_.size(), most_tried_games);
    std::vector<std::size_t> used;
    const auto process = [&](std::uint64_t number, Solver& solver, CheckpointEntry&) -> Delivery {
      if (number >= tried) return [] { return false; };
      Random random(seed_, number);
      return [&, number, puzzle = exercise_in(games_[number].game, exercise, random, solver)] {
        if (puzzle && claim(*puzzle)) {
          found.push_back(*puzzle);
          found.back().source.origin = games_[number].origin;
          used.push_back(number);
        }
        return found.size() < count && used.size() < share_;
      };
    };
    for_each_number(batch_, 1, process);
    share_ -= used.size();
    for (; !used.empty(); used.pop_back())
      games_.erase(games_.begin() + std::ptrdiff_t(used.back()));
  }

  /// Returns false if the puzzle's answer shares a position with that of an earlier one.
  bool claim(const Puzzle& puzzle) {
    std::set<Position> shown;
    const auto show = [&](const Line& line) {
      for (const Position& position : replay(puzzle.position(), line).positions)
        shown.insert(canonical(position));
    };
    show(puzzle.line);
    for (const auto& [move, refutation] : puzzle.refutations) show(refutation.line);
    if (std::ranges::any_of(shown, [&](const Position& each) { return shown_.contains(each); }))
      return false;
    shown_.merge(shown);
    return true;
  }

  std::vector<Record> games_;  ///< Those that have not given a puzzle yet.
  std::uint64_t seed_;
  BatchOptions batch_;
  std::size_t share_ = 0;       ///< How many of the games this lesson may still use.
  std::uint64_t searches_ = 0;  ///< Each has its own streams of random numbers.
  std::set<Position> shown_;
};

}  // namespace

std::vector<Lesson> make_course(std::vector<Record> games, std::uint64_t seed,
                                const BatchOptions& batch) {
  CourseMaker maker(std::move(games), seed, batch);
  const std::size_t count = syllabus().size();
  std::vector<Lesson> lessons;
  for (const LessonPlan& plan : syllabus()) {
    lessons.push_back(
        maker.lesson(plan, static_cast<int>(lessons.size()) + 1, count - lessons.size()));
    if (batch.on_progress)
      batch.on_progress(static_cast<double>(lessons.size()) / static_cast<double>(count));
  }
  return lessons;
}

Lesson make_lesson(int number, std::uint64_t seed, const BatchOptions& batch) {
  return CourseMaker({}, seed, batch).lesson(syllabus()[number - 1], number, 1);
}

}  // namespace outflank
