#pragma once

#include <optional>
#include <vector>

#include "outflank/tournament/results.hpp"

namespace outflank {

struct Standing {
  std::size_t entrant;
  int place = 0;  ///< From 1. Those who are level on points and tie-break share one.
  double points = 0;
  int games = 0;
  int byes = 0;
  /// Neither is known unless all the player's games have their discs.
  std::optional<int> discs;
  std::optional<double> brightwell;
};

struct Standings {
  std::vector<Standing> table;  ///< By points, and then by the tie-break.
  double coefficient;
  bool counts_play_offs;  ///< Games outside the numbered rounds, or after them, are in the points.
};

/// A win or a bye is a point, and a draw half. Where the results list no byes, a player has had as
/// many as the points that they state call for. The Brightwell quotient is the player's discs, plus
/// the coefficient times the opponents' points. In it, a round without an opponent, or against one
/// who missed a round, counts as a draw against oneself.
Standings standings_of(const EventResults& results);

}  // namespace outflank
