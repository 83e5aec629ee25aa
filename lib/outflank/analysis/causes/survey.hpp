#pragma once

// All the searching that an explanation needs. It is done before any motif is looked for.

#include <map>
#include <optional>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/motifs/expected_line.hpp"
#include "outflank/search/solver.hpp"

namespace outflank::causes {

/// A tactic that starts later than this ply is too remote to blame on one move.
inline constexpr int soon = 3;
/// A swindle or a changed flip later than this ply is too remote as well.
inline constexpr int farthest_point = 5;
/// A player can follow a forced line this far.
inline constexpr int foreseeable = 7;

/// The legal moves at one ply of a line, each with the discs by which it is worse than the line's.
struct Alternatives {
  std::vector<std::pair<Square, double>> costs;
  bool is_exact = false;

  /// What it costs to play there. An illegal move costs more than any other.
  double cost_of(Square square) const;
  /// Those that cost less than `discs`.
  SquareSet within(double discs) const;
  /// What it costs to do without that move.
  double stake_in(Square move) const;
};

/// A move, the play after it, and the other replies that the opponent has.
struct Branch {
  ExpectedLine line;
  Alternatives replies;  ///< None if the opponent has to pass.
  /// For each of the first plies at which the line risks a corner, the moves that are about as
  /// good. Only the played move and the better one have these.
  std::map<int, SquareSet> choices;
};

/// A cause has to be present in all the punishments, and absent from all the good lines.
struct Survey {
  double loss;
  Branch played;
  /// The played line, and then those with the other replies that keep over half of the loss.
  std::vector<ExpectedLine> punishments;
  /// The better move, and then the others that lose little beside the played one.
  std::vector<Branch> good;
  Alternatives follow_ups;  ///< The mover's, after the better move and its reply.
  /// The better move, the reply that punishes the played one, and the best answer to that.
  std::optional<ExpectedLine> parry;
};

/// `depth` is that of the search behind an estimated `comparison`; these searches are shorter. The
/// result is the same whatever `solver` has searched before.
Survey survey(const Position& before, const Comparison& comparison, Solver& solver, int depth);

}  // namespace outflank::causes
