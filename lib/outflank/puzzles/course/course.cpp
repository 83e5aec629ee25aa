#include "outflank/puzzles/course/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <stdexcept>
#include <utility>

#include "outflank/batch/each_record.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/built_in.hpp"
#include "outflank/puzzles/course/exercise_search.hpp"
#include "outflank/puzzles/mining/generator.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// A shortcut may solve one puzzle in each half of a lesson. Ten puzzles in a row then have three
/// such at most, in whatever order the lessons are taken.
constexpr std::size_t half_a_lesson = puzzles_in_lesson / 2;
/// Between improving juniors, corners and edges come into play early.
constexpr int junior_rating = 1000;
constexpr std::uint64_t most_generated_games = 100'000;
/// A course looks into no more games than this.
constexpr std::size_t most_course_games = 2000;
/// An exercise tries no more of the given games than this, which keeps the time in bounds.
constexpr std::size_t most_tried_games = 150;

/// The example and the puzzles of one built-in lesson.
Deck built_in_lesson(int number) {
  static const Deck all = unpack_deck(built_in::lessons_deck(), "the deck of the lessons");
  constexpr std::ptrdiff_t each = 1 + puzzles_in_lesson;
  if (std::ssize(all) != lesson_count * each)
    throw std::logic_error("the lessons lack some puzzles");
  return {all.begin() + (number - 1) * each, all.begin() + number * each};
}

Game generated_game(int empties, Random& random, Solver& solver) {
  return {.moves = play_game(Position(), empties, junior_rating, random, solver).moves};
}

class CourseMaker {
public:
  CourseMaker(std::vector<Record> games, std::uint64_t seed, BatchOptions batch)
      : games_(std::move(games)), seed_(seed), batch_(std::move(batch)) {
    batch_.on_progress = nullptr;
  }

  /// The example, and then the puzzles. Lessons have to be chosen in their order. A `stock` in the
  /// same form is drawn on where the given games have nothing, before any new game is played.
  Deck choose(int number, std::span<const Puzzle> stock = {}) {
    const LessonPlan& plan = syllabus()[number - 1];
    // This lesson and those after it share the unused games.
    const std::size_t left = lesson_count - number + 1;
    share_ = (games_.size() + left - 1) / left;
    searches_ = static_cast<std::uint64_t>(number) * 2 * (puzzles_in_lesson + 1);
    const std::size_t of_each = puzzles_in_lesson / plan.exercises.size();

    begin_exercise(stock.empty() ? stock : stock.first(1));
    Deck chosen = {find({plan, plan.example})};
    Shortcuts used;
    for (std::size_t place = 0; place < puzzles_in_lesson; ++place) {
      if (place % half_a_lesson == 0) used.reset();
      if (place % of_each == 0)
        begin_exercise(stock.empty() ? stock : stock.subspan(1 + place, of_each));
      chosen.push_back(find({plan, plan.exercises.at(place / of_each), used & ~plan.taught}));
      used |= shortcuts_to(chosen.back());
    }
    return chosen;
  }

private:
  void begin_exercise(std::span<const Puzzle> stock) {
    stock_ = stock;
    Random shuffler(seed_, ++searches_ * most_generated_games);
    for (int i = static_cast<int>(games_.size()); i > 1; --i)
      std::swap(games_[i - 1], games_[shuffler.below(i)]);
    tried_ = 0;
  }

  Puzzle find(const WantedExercise& wanted) {
    std::optional<Puzzle> found = share_ > 0 ? find_in_given_games(wanted) : std::nullopt;
    for (const Puzzle& each : stock_) {
      if (!found && (shortcuts_to(each) & wanted.barred).none() && claim(each)) found = each;
    }
    const std::uint64_t stream = ++searches_ * most_generated_games;
    const auto process = [&](std::uint64_t number, Solver& solver, CheckpointEntry&) -> Delivery {
      Random random(seed_, stream + number);
      const Game game = generated_game(wanted.exercise.empties.least, random, solver);
      return [&, number, puzzle = exercise_in(game, wanted, random, solver)] {
        if (puzzle && claim(*puzzle)) found = puzzle;
        return !found && number < most_generated_games;
      };
    };
    if (!found) for_each_number(batch_, 1, process);
    if (!found)
      throw std::runtime_error("this seed gives too few puzzles for a lesson; try another");
    return std::move(*found);
  }

  /// Goes on from the game at which the last search for the same exercise stopped.
  std::optional<Puzzle> find_in_given_games(const WantedExercise& wanted) {
    std::optional<Puzzle> found;
    const std::size_t first = tried_;
    const auto process = [&](std::uint64_t number, Solver& solver, CheckpointEntry&) -> Delivery {
      const std::size_t place = first + number;
      if (place >= std::min(games_.size(), most_tried_games)) return [] { return false; };
      Random random(seed_, place);
      return [&, puzzle = exercise_in(games_[place].game, wanted, random, solver)] {
        if (puzzle && claim(*puzzle)) found = puzzle;
        if (!found) ++tried_;
        return !found;
      };
    };
    for_each_number(batch_, 1, process);
    if (!found) return std::nullopt;
    found->source.origin = games_[tried_].origin;
    games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(tried_));
    --share_;
    return found;
  }

  /// Returns false if the puzzle's answer shares a position with that of an earlier one.
  bool claim(const Puzzle& puzzle) {
    std::set<Position> shown;
    const auto show = [&](const Line& line) {
      for (const Position& position : replay(puzzle.position(), line).positions)
        shown.insert(canonical(position));
    };
    show(puzzle.line);
    for (const auto& [move, refutation] : puzzle.refutations) show(refutation);
    if (std::ranges::any_of(shown, [&](const Position& each) { return shown_.contains(each); }))
      return false;
    shown_.merge(shown);
    return true;
  }

  std::vector<Record> games_;  ///< Those that have not given a puzzle yet.
  std::uint64_t seed_;
  BatchOptions batch_;
  std::size_t share_ = 0;          ///< How many of the games this lesson may still use.
  std::size_t tried_ = 0;          ///< How many of them the current exercise has looked into.
  std::uint64_t searches_ = 0;     ///< Each has its own streams of random numbers.
  std::span<const Puzzle> stock_;  ///< For the current exercise.
  std::set<Position> shown_;
};

/// `chosen` has the example, and then the puzzles.
Lesson lesson_of(int number, std::span<const Puzzle> chosen) {
  const LessonPlan& plan = syllabus()[number - 1];
  std::optional<Demonstration> demonstration = demonstrate(chosen.front(), *plan.illustrators);
  if (!demonstration) throw std::logic_error("a worked example does not show its lesson's idea");
  return {number,
          fmt::format("{:02}-{}", number, plan.name),
          lesson_text(plan.name),
          chosen.front(),
          std::move(*demonstration),
          {chosen.begin() + 1, chosen.end()}};
}

}  // namespace

CourseGames sample_for_course(GameReader& games, std::uint64_t seed,
                              const std::function<bool(const Record&)>& accepts) {
  CourseGames found;
  std::vector<Record>& sample = found.sample;
  Random random(seed);
  for (int usable = 0; std::optional<Record> record = games.next();) {
    if (!accepts(*record)) continue;
    if (record->game.start.rules() != Rules()) {
      ++found.under_other_rules;
    } else if (const int place = random.below(++usable); sample.size() < most_course_games) {
      sample.push_back(std::move(*record));
    } else if (place < std::ssize(sample)) {
      sample[place] = std::move(*record);
    }
  }
  return found;
}

std::vector<Lesson> make_course(std::vector<Record> games, std::uint64_t seed,
                                const BatchOptions& batch) {
  CourseMaker maker(std::move(games), seed, batch);
  std::vector<Lesson> lessons;
  for (int number = 1; number <= lesson_count; ++number) {
    const Deck stock = seed == built_in_course_seed ? built_in_lesson(number) : Deck();
    lessons.push_back(lesson_of(number, maker.choose(number, stock)));
    if (batch.on_progress) batch.on_progress(static_cast<double>(number) / lesson_count);
  }
  return lessons;
}

Lesson make_lesson(int number, std::uint64_t seed, const BatchOptions& batch) {
  if (seed == built_in_course_seed) return lesson_of(number, built_in_lesson(number));
  return lesson_of(number, choose_lesson_puzzles(number, seed, batch));
}

Deck choose_lesson_puzzles(int number, std::uint64_t seed, const BatchOptions& batch) {
  return CourseMaker({}, seed, batch).choose(number);
}

Deck built_in_puzzles() {
  Deck all = starter_deck();
  for (int number = 1; number <= lesson_count; ++number) {
    const Deck lesson = built_in_lesson(number);
    all.insert(all.end(), lesson.begin() + 1, lesson.end());
  }
  return all;
}

}  // namespace outflank
