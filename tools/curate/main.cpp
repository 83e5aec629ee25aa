// Chooses the puzzles that come with Outflank:
//
//   outflank-curate lessons data/lessons.deck
//   outflank-curate starter data/starter.deck

#include <algorithm>
#include <cstdio>
#include <exception>
#include <map>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/searches/compare.hpp"
#include "outflank/puzzles/course/course.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/levels.hpp"
#include "outflank/puzzles/mining/posing.hpp"
#include "outflank/puzzles/mining/shortcuts.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank {
namespace {

/// The starter deck is ordered by how hard its puzzles are at this rating.
constexpr int beginner_rating = 1000;
/// A beginner's puzzles tend to fall to shortcuts, so at least these many that do not are mixed in.
constexpr int beginners_without_shortcut = 60;
constexpr std::uint64_t starter_seed = 1;

Deck lessons() {
  Deck all;
  for (int number = 1; number <= lesson_count; ++number)
    std::ranges::move(choose_lesson_puzzles(number, built_in_course_seed), back_inserter(all));
  return all;
}

/// The same puzzle by today's models, with the same id. A choice may get other decoys. Nothing, if
/// its answer rests on an estimate, and is now seen to be a mistake.
std::optional<Puzzle> renewed(Puzzle puzzle, Solver& solver) {
  const Position position = puzzle.position();
  if (!puzzle.moves.front().value.is_exact()) {
    std::optional<Puzzle> posed = find_puzzle(
        position, {.kinds = {puzzle.task.kind}, .corner_moves = {1, max_corner_moves}}, solver);
    if (posed && posed->solution() == puzzle.solution() &&
        posed->task.target == puzzle.task.target &&
        shortcuts_to(*posed).count() <= shortcuts_to(puzzle).count()) {
      posed->source = puzzle.source;
      puzzle = std::move(*posed);
    } else if (grade(compare(position, puzzle.solution(), Budget::thorough({}), solver)) >=
               Grade::mistake) {
      return std::nullopt;
    }
  }
  describe(puzzle, beginner_rating, solver);
  return puzzle;
}

/// It keeps the sound puzzles that the built-in deck has, since pupils have their progress with
/// them.
Deck starter() {
  Deck deck = starter_deck();
  MiningOptions options = suitable_options(PuzzleLevel::beginner, {}, false, {});
  const auto present = std::ranges::count_if(deck, [](const Puzzle& each) {
    return each.level() == PuzzleLevel::beginner && !shortcuts_to(each).any();
  });
  options.count = std::max(beginners_without_shortcut - static_cast<int>(present), 0);
  options.refuses = [](const Puzzle& each) { return shortcuts_to(each).any(); };
  generate_puzzles({}, starter_seed, options,
                   [&](Puzzle&& each) { deck.push_back(std::move(each)); });
  deck = select_puzzles(std::move(deck), {});

  Solver solver;
  for (const Puzzle& old : std::exchange(deck, {})) {
    if (std::optional<Puzzle> puzzle = renewed(old, solver)) deck.push_back(std::move(*puzzle));
  }
  std::ranges::sort(deck, {}, [](const Puzzle& each) {
    const bool takes_corner = each.task.kind == "corner" && each.task.target == 1;
    return std::tuple(each.level(), !takes_corner, each.felt_difficulty(), each.id());
  });
  const std::size_t size = deck.size();
  deck = without_runs_of_shortcuts(std::move(deck));
  if (deck.size() < size)
    throw std::runtime_error("too many of the hardest puzzles have a shortcut");
  return deck;
}

}  // namespace
}  // namespace outflank

int main(int count, char** arguments) {
  using namespace outflank;
  const std::string_view part = count == 3 ? arguments[1] : "";
  if (part != "lessons" && part != "starter") {
    std::fputs("usage: outflank-curate lessons|starter FILE\n", stderr);
    return 2;
  }
  try {
    write_file(arguments[2], pack_deck(part == "lessons" ? lessons() : starter()));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
