#pragma once

#include <optional>
#include <vector>

#include "outflank/archive/index.hpp"
#include "outflank/archive/tally.hpp"
#include "outflank/openings/move_values.hpp"
#include "outflank/openings/opposition.hpp"

namespace outflank {

struct Continuation {
  Square move;
  SquareSet twins;  ///< In a symmetric position, the other squares that are the same move.
  Results results;
  Mean margin;
  std::optional<Valuation> value;  ///< For the mover, once `add_values` has been called.
};

/// What the games of an index did from a position.
struct Exploration {
  Position position;  ///< After any forced pass.
  Side
      side;  ///< Whose results and margins these are: that of the filter, or else the side to move.
  Results results;
  std::vector<Continuation> moves;  ///< The most played first.
  int rarer_games = 0;              ///< Those of moves that were left out.
  std::vector<Record> examples;     ///< The last few that were indexed, the last first.
};

/// Leaves out one game that has just the moves of `except`, as that may be the game itself.
Exploration explore(const Index& index, const Position& position, const GameFilter& filter,
                    int examples, const Replay* except = nullptr);

/// The games of the filter's player, apart for each side that the filter allows them, the side to
/// move first. There are none if it names no player.
std::vector<Exploration> explore_by_side(const Index& index, const Position& position,
                                         const GameFilter& filter, int examples);

/// Leaves out the moves that fewer games have, and values the others.
void add_values(Exploration& found, int least_games, const Book& book, Solver& solver);

/// Reports the games that reached `position`. Each is turned to match it, unless that would change
/// the game's start.
void for_each_game_through(const Index& index, const Position& position, const GameFilter& filter,
                           const std::function<void(const Record&)>& report);

/// How many other games make play known. In a large index, one or two may be a coincidence, or a
/// game that was copied; in a player's own, each counts.
int usual_least_known_games(const Index& index);

/// Where a game first reached a position that too few other games of the index have.
struct Departure {
  std::optional<int> number;  ///< Of the move that led there; none if the game never did.
  Exploration known;          ///< The position before it, or else the last.
};
Departure find_departure(const Index& index, const Replay& game, int least_games);

/// The games of `index`, which has to outlive the result. With the whole name of a `player`, only
/// the games of that player.
Opposition opposition_in(const Index& index, const std::string& player);

}  // namespace outflank
