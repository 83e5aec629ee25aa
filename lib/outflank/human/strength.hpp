#pragma once

// Reading a player's rating from their moves.

#include <array>

#include "outflank/board/sides.hpp"
#include "outflank/human/choice.hpp"
#include "outflank/records/replay.hpp"

namespace outflank::human {

/// What one side's choices in one game say of its strength.
class Signs {
public:
  void add(const Choice& choice, Square played);

  int choices() const { return choices_; }
  /// What `Network::strength` weighs: how much better a strong player's chances explain the moves
  /// than a weak one's, the logarithm of the discs lost, the side's lead, how one-sided the game
  /// was, and 1. There must have been a choice.
  std::array<double, sign_count> measures() const;

private:
  int choices_ = 0;
  double evidence_ = 0;
  double loss_ = 0;
  double lead_ = 0;
  double imbalance_ = 0;
};

/// What the moves of `game` from the index `first` on show of each side. They show nothing under
/// rules that the model does not know.
BySide<Strength> strengths_shown(const Replay& game, int first, Solver& solver);

}  // namespace outflank::human
