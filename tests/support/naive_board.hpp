#pragma once

#include <string>
#include <vector>

#include "outflank/board/position.hpp"

namespace outflank::test {

/// The rules on a plain array, with no bit tricks, to check all faster code against.
class NaiveBoard {
public:
  explicit NaiveBoard(const Position& position);

  SquareSet flips(Square square) const;
  SquareSet legal_moves() const;
  /// By plain minimax.
  Score score() const;

private:
  /// 1 for the player's disc, -1 for the opponent's, 0 for an empty square or one off the board.
  int at(int column, int row) const;
  NaiveBoard after_pass() const;

  Rules rules_;
  std::vector<int> cells_;
};

}  // namespace outflank::test
