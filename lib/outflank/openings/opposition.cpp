#include "outflank/openings/opposition.hpp"

#include <algorithm>

#include "outflank/board/symmetry.hpp"

namespace outflank {

int PlayedMoves::games() const {
  int all = 0;
  for (const PlayedMove& each : moves) all += each.games;
  return all;
}

int PlayedMoves::games_with(Square move) const {
  const SquareSet same = with_mirror_moves(position, {move});
  const auto found =
      std::ranges::find_if(moves, [&](const PlayedMove& each) { return same.contains(each.move); });
  return found != moves.end() ? found->games : 0;
}

Opposition Opposition::of_book(const Book& book) {
  return {[book](const Position& position, Side /*theirs*/) {
    PlayedMoves found = {position};
    for (const BookMove& move : book.moves(position)) {
      if (move.games > 0 && found.games_with(move.square) == 0)
        found.moves.push_back({move.square, move.games});
    }
    std::ranges::stable_sort(found.moves, std::greater(), &PlayedMove::games);
    return found;
  }};
}

}  // namespace outflank
