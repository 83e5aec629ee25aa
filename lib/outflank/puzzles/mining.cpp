#include "outflank/puzzles/mining.hpp"

#include <algorithm>
#include <utility>

namespace outflank {
namespace {

bool throws_result_away(const Position& position, Square move, Solver& solver) {
  constexpr Bounds outcomes = {-2, 2};
  return -solver.score(position.after(move), outcomes) < solver.score(position, outcomes);
}

}  // namespace

std::vector<Puzzle> mine_puzzles(const Record& record, const Replay& played, const Seam& seam,
                                 const PuzzleRules& rules, Solver& solver) {
  std::vector<Puzzle> puzzles;
  // Backward, so that each search finds the later positions in the table.
  for (int number = played.length(); number >= 0; --number) {
    const Position& position = played.positions[number];
    const auto move = number < played.length() ? std::optional(played.moves[number]) : std::nullopt;
    if (!seam.empties.contains(position.empty_count()) ||
        position.side() != seam.side.value_or(position.side()) ||
        (seam.only_mistakes && !(move && throws_result_away(position, *move, solver))))
      continue;
    auto puzzle = find_puzzle(position, rules, solver);
    if (!puzzle) continue;
    puzzle->source = {record.origin, record.game, move};
    puzzle->source.game.moves.assign(played.moves.begin(), played.moves.begin() + number);
    puzzles.push_back(std::move(*puzzle));
  }
  std::ranges::reverse(puzzles);
  return puzzles;
}

}  // namespace outflank
