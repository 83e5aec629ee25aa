#pragma once

// Preparing for an opponent: the lines that a player repeats, and where they go wrong in them.

#include <optional>
#include <string_view>
#include <vector>

#include "outflank/archive/index.hpp"
#include "outflank/archive/tally.hpp"
#include "outflank/openings/move_values.hpp"

namespace outflank {

/// Moves that the same games went on with. All lines open f5.
struct RepeatedLine {
  Line before;  ///< From the start.
  Line moves;
  int level;                                ///< How many lines it branches from.
  Results results;                          ///< The player's.
  Valuation value;                          ///< For the player, after the moves.
  std::optional<std::string_view> opening;  ///< If the moves reach a new name.
  bool transposes = false;  ///< They lead into a line that came before, where they go on.
};

/// A move that the player keeps making, though it loses value.
struct WeakPoint {
  Line before;
  Results results;    ///< Of the games with that move.
  int reached;        ///< The games that came to its position.
  ValuedLine played;  ///< Its line is the one that punishes it.
  ValuedLine best;
  /// The discs that the moves of the player's opponent give up on the way to its position.
  double cost = 0;
  /// That the player's own moves lead there, if the opponent's do. It is the share of their games.
  double reach_chance = 1;
  /// That the player then makes this move: their record, tempered by what people play there.
  double error_chance = 0;

  double loss() const { return best.valuation.estimate - played.valuation.estimate; }
  /// What steering for it is worth to the opponent, in discs, once the position is on the board.
  double expected_gain() const { return error_chance * loss() - cost; }
};

struct ScoutingSheet {
  Side side;
  Results results;
  int least_games;                  ///< Of a line.
  std::vector<RepeatedLine> lines;  ///< Each before its branches, the most played first.
  std::vector<WeakPoint>
      weak_points;  ///< Those worth their cost, by the gain times the chance to get there.
};

/// Of the standard games that `filter` accepts, which must have a side. Without `least_games`, that
/// is chosen so that the lines fit a page.
ScoutingSheet scout(const Index& index, const GameFilter& filter, std::optional<int> least_games,
                    const Book& book, Solver& solver);

}  // namespace outflank
