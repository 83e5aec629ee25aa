#include "outflank/play/levels.hpp"

#include <array>
#include <stdexcept>

#include "outflank/human/choice.hpp"

namespace outflank {
namespace {

/// A level plays some share of its moves at full strength, and the rest as a person of some rating
/// does. So all its errors are a person's.
struct Rung {
  int rating;  ///< What it comes to.
  int imitated_rating;
  double searched_share = 0;
};

/// Each takes about four games in five from the one before; tests/benchmarks/ladder measures that.
constexpr std::array<Rung, Level::count> rungs = {{{850, 0},
                                                   {1050, 1090},
                                                   {1250, 1270},
                                                   {1450, 1445},
                                                   {1650, 1620},
                                                   {1900, 1620, 0.3},
                                                   {2100, 1620, 0.56},
                                                   {2300, 1620, 0.78},
                                                   {2550, 1620, 0.93},
                                                   {2850, 2400, 1}}};

constexpr std::array<std::pair<std::string_view, int>, 3> named_levels = {
    {{"easy", 1}, {"medium", 5}, {"hard", Level::count}}};

/// Outside the book, every level makes its first moves as a person does, so that games differ.
constexpr int varied_until_discs = 10;

Square searched_move(const Position& position, Solver& solver) {
  const Budget budget = Budget::quick(position.rules());
  // Which of equal moves a solve finds may vary, and a seed should give one game.
  return (budget.solves(position) ? solver.first_best_move(position, solver.score(position))
                                  : solver.search(position, {budget}).line.front())
      .square();
}

}  // namespace

Level::Level(int number) : number_(number) {
  if (number < 1 || number > count) throw std::invalid_argument("there is no such level");
}

std::optional<Level> Level::parse(std::string_view name) {
  for (const auto& [word, number] : named_levels) {
    if (name == word) return Level(number);
  }
  for (int number = 1; number <= count; ++number) {
    if (name == std::to_string(number)) return Level(number);
  }
  return std::nullopt;
}

std::vector<std::string> Level::names() {
  std::vector<std::string> all;
  for (int number = 1; number <= count; ++number) all.push_back(std::to_string(number));
  for (const auto& [word, number] : named_levels) all.emplace_back(word);
  return all;
}

Level Level::medium() {
  return Level(named_levels[1].second);
}

int Level::rating() const {
  return rungs.at(number_ - 1).rating;
}

Square choose_move(const Position& position, std::optional<Square> last_move, Level level,
                   const Book& book, Random& random, Solver& solver) {
  const Rung& rung = rungs.at(level.number() - 1);
  if (random.fraction() < rung.searched_share) {
    if (const auto known = draw_book_move(position, book, random)) return known->square;
    const bool varies = !Budget::quick(position.rules()).solves(position) &&
                        (position.player() | position.opponent()).size() < varied_until_discs;
    if (!varies) return searched_move(position, solver);
  }
  return human::draw_move(human::Choice(position, last_move, solver).chances(rung.imitated_rating),
                          random);
}

Move choose_engine_move(const Position& position, std::span<const Position> history, Level level,
                        const Book& book, Random& random, Solver& solver) {
  if (position.legal_moves().empty()) return Move::pass();
  std::optional<Square> last_move;
  for (const Position& earlier : history) {
    const SquareSet filled = earlier.empties() - position.empties();
    if (filled.size() == 1) last_move = filled.front();
  }
  return choose_move(position, last_move, level, book, random, solver);
}

Query EngineDepth::query(const Position& position, const Limits& limits) const {
  const Rules& rules = position.rules();
  Budget budget = depth ? Budget::of_depth(*depth, rules) : Budget::quick(rules);
  budget.exact_empties = exact_empties.value_or(budget.exact_empties);
  budget.limits = limits;
  return {.budget = budget, .is_repeatable = false};
}

}  // namespace outflank
