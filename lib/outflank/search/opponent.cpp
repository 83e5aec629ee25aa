#include "outflank/search/opponent.hpp"

#include <algorithm>

#include "outflank/search/move_model.hpp"

namespace outflank {
namespace {

/// Likes a corner when it sees one, and otherwise hardly knows a good move from a bad one.
constexpr MoveModel easy_player = {.plies = 0, .temperature = 12, .random_share = 0.4};
constexpr MoveModel medium_player = {.plies = 1, .temperature = 2, .random_share = 0.02};
/// For the first moves, so that games differ.
constexpr MoveModel hard_opener = {.plies = 3, .temperature = 0.7, .random_share = 0};
constexpr int varied_until_discs = 10;

constexpr int spare_moves = 4;
constexpr double reserve_seconds = 0.3;  // For the delays of a board or a network.
constexpr double least_seconds = 0.02;   // Taken to be left, whatever the clock says.

}  // namespace

std::string_view name(Level level) {
  constexpr std::array<std::string_view, all_levels.size()> words = {"easy", "medium", "hard"};
  return words[static_cast<std::size_t>(level)];
}

Square choose_move(const Position& position, Level level, Random& random, Solver& solver) {
  if (level != Level::hard)
    return draw_move(position, level == Level::easy ? easy_player : medium_player, random, solver);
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

void allot_time(Query& query, const Position& position, Clock clock) {
  // Once a position has been solved, the moves after it take almost no time.
  const int unsolved = position.empty_count() - Budget::quick(position.rules()).exact_empties;
  const double moves_to_go = std::max(unsolved, 0) / 2.0 + spare_moves;
  const double left = std::max({clock.seconds - reserve_seconds, clock.seconds / 2, least_seconds});
  const bool has_choice = position.legal_moves().size() > 1;
  const double share = has_choice ? left / moves_to_go + clock.increment / 2 : least_seconds;
  // The increment comes after the move, so it allows more of what is left, but never all.
  const double most = left / 2 + 0.4 * std::min(clock.increment, left);
  query.budget.limits.deadline = Limits::in(std::min(2 * share, most));
  // The next depth would take a few times as long as all before it.
  query.is_enough = [enough = Limits{Limits::in(share / 2)}](const SearchResult&) {
    return enough.reached();
  };
}

}  // namespace outflank
