#include "support/naive_board.hpp"

#include <algorithm>
#include <numeric>

namespace outflank::test {

NaiveBoard::NaiveBoard(const Position& position)
    : rules_(position.rules()), cells_(rules_.square_count()) {
  for (const Square square : position.player())
    cells_[square.row() * rules_.size + square.column()] = 1;
  for (const Square square : position.opponent())
    cells_[square.row() * rules_.size + square.column()] = -1;
}

int NaiveBoard::at(int column, int row) const {
  const bool is_on_board = column >= 0 && column < rules_.size && row >= 0 && row < rules_.size;
  return is_on_board ? cells_[row * rules_.size + column] : 0;
}

SquareSet NaiveBoard::flips(Square square) const {
  SquareSet flipped;
  for (int across = -1; across <= 1; ++across) {
    for (int down = -1; down <= 1; ++down) {
      SquareSet run;
      int column = square.column() + across;
      int row = square.row() + down;
      for (; at(column, row) == -1; column += across, row += down) run.insert({column, row});
      if (at(column, row) == 1) flipped |= run;
    }
  }
  return flipped;
}

SquareSet NaiveBoard::legal_moves() const {
  SquareSet moves;
  for (int i = 0; i < rules_.square_count(); ++i) {
    const Square square(i % rules_.size, i / rules_.size);
    if (cells_[i] == 0 && !flips(square).empty()) moves.insert(square);
  }
  return moves;
}

NaiveBoard NaiveBoard::after_pass() const {
  NaiveBoard next = *this;
  for (int& cell : next.cells_) cell = -cell;
  return next;
}

Score NaiveBoard::score() const {
  const SquareSet moves = legal_moves();
  if (moves.empty() && !after_pass().legal_moves().empty()) return -after_pass().score();
  if (moves.empty()) {
    const int lead = std::accumulate(cells_.begin(), cells_.end(), 0) *
                     (rules_.goal == Goal::most_discs ? 1 : -1);
    return lead + std::clamp(lead, -1, 1) * static_cast<int>(std::ranges::count(cells_, 0));
  }
  Score best = -rules_.square_count();
  for (const Square move : moves) {
    NaiveBoard next = *this;
    for (const Square square : flips(move) | SquareSet{move})
      next.cells_[square.row() * rules_.size + square.column()] = 1;
    best = std::max(best, -next.after_pass().score());
  }
  return best;
}

}  // namespace outflank::test
