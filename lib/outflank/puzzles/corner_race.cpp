#include "outflank/puzzles/corner_race.hpp"

namespace outflank {

bool forces_corner(const Position& position, Side side, int moves) {
  if (moves == 0) return false;
  const SquareSet choices = position.legal_moves();
  if (choices.empty())
    return !position.is_over() && forces_corner(position.after(Move::pass()), side, moves);
  const bool attacks = position.side() == side;
  if (attacks && !(choices & position.rules().corners()).empty()) return true;
  if (attacks && moves == 1) return false;
  for (const Square move : choices) {
    if (forces_corner(position.after(move), side, attacks ? moves - 1 : moves) == attacks)
      return attacks;
  }
  return !attacks;
}

std::optional<int> moves_to_corner(const Position& position, Side side, int most) {
  for (int moves = 1; moves <= most; ++moves) {
    if (forces_corner(position, side, moves)) return moves;
  }
  return std::nullopt;
}

}  // namespace outflank
