#include "outflank/puzzles/mining.hpp"

#include <utility>

namespace outflank {

std::vector<Puzzle> mine_puzzles(const Record& record, const Replay& played, EmptiesRange empties,
                                 Solver& solver) {
  std::vector<Puzzle> puzzles;
  for (int number = 0; number <= played.length(); ++number) {
    const Position& position = played.positions[number];
    if (!empties.contains(position.empty_count())) continue;
    auto puzzle = find_winning_puzzle(position, solver);
    if (!puzzle) continue;
    puzzle->source = {record.origin, record.game};
    puzzle->source.game.moves.assign(played.moves.begin(), played.moves.begin() + number);
    if (number < played.length()) puzzle->source.played = played.moves[number];
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace outflank
