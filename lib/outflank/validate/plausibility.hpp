#pragma once

#include <map>
#include <unordered_map>

#include "outflank/records/replay.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// Judges how like a person's play a game is. Games that are compared share most of their
/// positions, so it keeps what it has searched.
class Plausibility {
public:
  explicit Plausibility(Solver& solver) : solver_(solver) {}

  /// The negative logarithm of the chance that players choose the moves of `game`, from the one
  /// with index `first`.
  double surprise(const Replay& game, int first);

private:
  const std::map<Square, double>& chances_in(const Position& position);

  Solver& solver_;
  std::unordered_map<Position, std::map<Square, double>> chances_;
};

}  // namespace outflank
