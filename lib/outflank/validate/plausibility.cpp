#include "outflank/validate/plausibility.hpp"

#include <cmath>

namespace outflank {
namespace {

constexpr int plies_seen = 2;
/// A move that looks this many discs worse is chosen e times less often.
constexpr double temperature = 2.5;
/// The share of moves that are chosen as if at random, so that no blunder is unthinkable.
constexpr double whim = 0.05;

}  // namespace

double Plausibility::surprise(const Replay& game, int first) {
  double total = 0;
  for (int i = first; i < game.length(); ++i)
    total -= std::log(chances_in(game.positions[i]).at(game.moves[i]));
  return total;
}

const std::map<Square, double>& Plausibility::chances_in(const Position& position) {
  std::map<Square, double>& chances = chances_[position];
  if (!chances.empty()) return chances;
  double total = 0;
  for (const Square move : position.legal_moves()) {
    const Position next = position.after(move);
    // Without an evaluation, fewer replies are the best sign of a good move.
    const int value = Solver::can_estimate(next) ? -solver_.estimate(next, plies_seen).score
                                                 : -next.legal_moves().size();
    total += chances[move] = std::exp(value / temperature);
  }
  for (auto& [move, chance] : chances)
    chance = (1 - whim) * chance / total + whim / static_cast<double>(chances.size());
  return chances;
}

}  // namespace outflank
