#include "outflank/archive/indexed_opposition.hpp"

#include "outflank/archive/explorer.hpp"

namespace outflank {

Opposition opposition_in(const Index& index, const std::string& player) {
  const auto played = [&index, player](const Position& position, Side theirs) {
    const Exploration found = explore(index, position, {.player = player, .side = theirs}, 0);
    PlayedMoves moves = {found.position};
    for (const Continuation& each : found.moves)
      moves.moves.push_back({each.move, each.results.games});
    return moves;
  };
  return {played, player};
}

}  // namespace outflank
