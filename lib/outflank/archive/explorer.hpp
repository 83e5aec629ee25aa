#pragma once

#include <optional>
#include <vector>

#include "outflank/archive/index.hpp"
#include "outflank/archive/tally.hpp"

namespace outflank {

struct Continuation {
  Square move;
  SquareSet twins;  ///< In a symmetric position, the other squares that are the same move.
  Results results;
  Mean margin;
};

/// What the games of an index did from a position. Results are for its side to move.
struct Exploration {
  Position position;  ///< After any forced pass.
  Results results;
  std::vector<Continuation> moves;  ///< The most played first.
  std::vector<Record> examples;     ///< The last few that were indexed, the last first.
};

/// Leaves out the games that have just the moves of `except`.
Exploration explore(const Index& index, const Position& position, const GameFilter& filter,
                    int examples, const Replay* except = nullptr);

/// Reports the games that reached `position`. Each is turned to match it, unless that would change
/// the game's start.
void for_each_game_through(const Index& index, const Position& position, const GameFilter& filter,
                           const std::function<void(const Record&)>& report);

/// Where a game first reached a position that no other game of the index has.
struct Departure {
  std::optional<int> number;  ///< Of the move that led there; none if the game never did.
  Exploration known;          ///< The position before it, or else the last.
};
Departure find_departure(const Index& index, const Replay& game);

}  // namespace outflank
