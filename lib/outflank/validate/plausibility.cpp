#include "outflank/validate/plausibility.hpp"

#include <cmath>

#include "outflank/search/move_model.hpp"

namespace outflank {
namespace {

/// The random share keeps any blunder from being unthinkable.
constexpr MoveModel club_player = {.plies = 2, .temperature = 2.5, .random_share = 0.05};

}  // namespace

double Plausibility::surprise(const Replay& game, int first) {
  double total = 0;
  for (int i = first; i < game.length(); ++i)
    total -= std::log(chances_in(game.positions[i]).at(game.moves[i]));
  return total;
}

const std::map<Square, double>& Plausibility::chances_in(const Position& position) {
  std::map<Square, double>& chances = chances_[position];
  if (chances.empty()) chances = move_chances(position, club_player, solver_);
  return chances;
}

}  // namespace outflank
