#include "outflank/search/move_model.hpp"

#include <cmath>

namespace outflank {

std::map<Square, double> move_chances(const Position& position, MoveModel player, Solver& solver) {
  std::map<Square, double> chances;
  double total = 0;
  for (const Square move : position.legal_moves())
    total += chances[move] =
        std::exp(-solver.estimate(position.after(move), player.plies).score / player.temperature);
  for (auto& [move, chance] : chances)
    chance = (1 - player.random_share) * chance / total +
             player.random_share / static_cast<double>(chances.size());
  return chances;
}

Square draw_move(const Position& position, MoveModel player, Random& random, Solver& solver) {
  double left = random.fraction();
  for (const auto& [move, chance] : move_chances(position, player, solver)) {
    if ((left -= chance) < 0) return move;
  }
  return position.legal_moves().back();
}

}  // namespace outflank
