#pragma once

// The Brightwell quotient: a player's discs, plus a coefficient times the opponents' points.

#include <optional>
#include <vector>

#include "outflank/tournament/standings/scorecards.hpp"

namespace outflank {

/// By PAPP's rule a bye, a forfeit, a missed round and a game against a player who has withdrawn
/// each count as a draw against oneself. With a coefficient of 0 the tie-break is the discs alone,
/// with those of byes.
struct TieBreakRule {
  double coefficient;
  /// FlipTheDisc differs in three ways. A missed round counts nothing, nor does the bye of a player
  /// who has withdrawn, and the quotient is rounded.
  bool is_flipthediscs = false;

  /// `totals` are the official ones, by entrant. None if it needs discs that are not known.
  std::optional<double> of(std::size_t entrant, const Scorecards& all,
                           const std::vector<Totals>& totals) const;
};

/// For results that name no coefficient: 64 over the number of rounds, rounded.
TieBreakRule default_tie_break(const Scorecards& all);

/// The rules by which an event that `program` ran is likely to have been ranked, the likeliest
/// first.
std::vector<TieBreakRule> usual_tie_breaks(PairingProgram program, const Scorecards& all);

}  // namespace outflank
