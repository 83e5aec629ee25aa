#include "outflank/play/levels.hpp"

#include "outflank/search/move_model.hpp"

namespace outflank {
namespace {

/// Likes a corner when it sees one, and otherwise hardly knows a good move from a bad one.
constexpr MoveModel easy_player = {.plies = 0, .temperature = 12, .random_share = 0.4};
constexpr MoveModel medium_player = {.plies = 1, .temperature = 2, .random_share = 0.02};
/// For the first moves without a book, so that games differ.
constexpr MoveModel hard_opener = {.plies = 3, .temperature = 0.7, .random_share = 0};
constexpr int varied_until_discs = 10;

}  // namespace

std::string_view name(Level level) {
  constexpr std::array<std::string_view, all_levels.size()> words = {"easy", "medium", "hard"};
  return words[static_cast<std::size_t>(level)];
}

Square choose_move(const Position& position, Level level, const Book& book, Random& random,
                   Solver& solver) {
  if (level != Level::hard)
    return draw_move(position, level == Level::easy ? easy_player : medium_player, random, solver);
  if (const auto known = draw_book_move(position, book, random)) return known->square;
  const Budget budget = Budget::quick(position.rules());
  if (!budget.solves(position) &&
      (position.player() | position.opponent()).size() < varied_until_discs)
    return draw_move(position, hard_opener, random, solver);
  const SearchResult result = solver.search(position, {budget});
  // Which of equal moves a solve finds may vary, and a seed should give one game.
  return (result.value.is_exact() ? solver.first_best_move(position, result.value.score)
                                  : result.line.front())
      .square();
}

Query Strength::query(const Position& position, const Limits& limits) const {
  const Rules& rules = position.rules();
  Budget budget = depth ? Budget::of_depth(*depth, rules) : Budget::quick(rules);
  budget.exact_empties = exact_empties.value_or(budget.exact_empties);
  budget.limits = limits;
  return {.budget = budget, .is_repeatable = false};
}

}  // namespace outflank
