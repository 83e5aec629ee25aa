#pragma once

#include <unordered_map>

#include "outflank/human/choice.hpp"
#include "outflank/records/replay.hpp"

namespace outflank::human {

/// Judges how like tournament play some games are. Games that are compared share most of their
/// positions, so it keeps the chances that it has worked out.
class Likelihood {
public:
  explicit Likelihood(Solver& solver) : solver_(&solver) {}

  /// The negative logarithm of the chance that people choose the moves of `game`, from the one with
  /// index `first`.
  double surprise(const Replay& game, int first);

private:
  Solver* solver_;
  std::unordered_map<Position, std::map<std::optional<Square>, Chances>> chances_;
};

}  // namespace outflank::human
