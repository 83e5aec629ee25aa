#include "outflank/search/opponent.hpp"

#include "outflank/search/temperament.hpp"

namespace outflank {
namespace {

/// Likes a corner when it sees one, and otherwise hardly knows a good move from a bad one.
constexpr Temperament easy_player = {.plies = 0, .temperature = 12, .whim = 0.4};
constexpr Temperament medium_player = {.plies = 1, .temperature = 2, .whim = 0.02};
/// For the first moves, so that games differ.
constexpr Temperament hard_opener = {.plies = 3, .temperature = 0.7, .whim = 0};
constexpr int varied_until_discs = 10;

constexpr int fallback_depth = 2;

}  // namespace

std::string_view name(Level level) {
  constexpr std::array<std::string_view, all_levels.size()> words = {"easy", "medium", "hard"};
  return words[static_cast<std::size_t>(level)];
}

Square choose_move(const Position& position, Level level, Random& random, Solver& solver) {
  if (level != Level::hard)
    return draw_move(position, level == Level::easy ? easy_player : medium_player, random, solver);
  const Reach reach = Solver::quick_reach(position);
  if (position.empty_count() <= reach.exact_empties)
    return solver.first_best_move(position, solver.score(position)).square();
  if ((position.player() | position.opponent()).size() < varied_until_discs)
    return draw_move(position, hard_opener, random, solver);
  return solver.estimate(position, reach.depth).move.value().square();
}

Solution advise(const Position& position, Reach reach, Request request, Solver& solver) {
  if (position.empty_count() > reach.exact_empties) request.depth = reach.depth;
  Solution solution = solver.solve(position, request);
  if (!solution.interrupted || solution.depth) return solution;
  // A move that is proved to win is better than any estimate.
  if (solution.value.bounds.lower > 0 && !solution.line.empty() && !request.all_moves)
    return solution;
  return solver.solve(position, {.all_moves = request.all_moves, .depth = fallback_depth});
}

}  // namespace outflank
