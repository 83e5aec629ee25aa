#include "outflank/human/likelihood.hpp"

#include <cmath>

namespace outflank::human {

double Likelihood::surprise(const Replay& game, int first) {
  constexpr double least_chance = 1e-4;  // No blunder is unthinkable.
  double total = 0;
  for (int index = first; index < game.length(); ++index) {
    const std::optional<Square> last_move = game.move_to(index);
    Chances& chances = chances_[game.positions[index]][last_move];
    if (chances.empty())
      chances = Choice(game.positions[index], last_move, *solver_).typical_chances();
    total -= std::log(least_chance + chances.at(game.moves[index]));
  }
  return total;
}

}  // namespace outflank::human
