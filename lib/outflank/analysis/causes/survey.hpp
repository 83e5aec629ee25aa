#pragma once

// All the searching that an explanation needs. It is done before any motif is looked for.

#include <optional>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/motifs/expected_line.hpp"
#include "outflank/search/solver.hpp"

namespace outflank::causes {

/// The legal moves at one ply of a line, each with the discs by which it is worse than the line's.
struct Alternatives {
  std::vector<std::pair<Square, double>> costs;
  bool is_exact = false;

  /// What it costs to play there. An illegal move costs more than any other.
  double cost_of(Square square) const;
  /// Those that are about as good as the line's own.
  SquareSet good() const;
  /// What it costs to do without all of `squares`.
  double stake_in(SquareSet squares) const;
};

/// A move, the play after it, and the other replies that the opponent has.
struct Branch {
  ExpectedLine line;
  Alternatives replies;  ///< None if the opponent has to pass.
};

struct Survey {
  double loss;
  Branch played;
  /// The better move, and then the others that lose little beside the played one.
  std::vector<Branch> good;
  Alternatives follow_ups;  ///< The mover's, after the better move and its reply.
  /// The better move, the reply that punishes the played one, and the best answer to that.
  std::optional<ExpectedLine> parry;

  /// The played move with other replies that punish it about as hard. Only in a solved ending.
  std::vector<ExpectedLine> defences;
  /// Only in a solved ending: the first of the mover's next turns after the played move at which a
  /// pass would win back half of the loss. Or else the same for the opponent after the better move.
  std::optional<Zugzwang> zugzwang;

  const Branch& best() const { return good.front(); }
};

/// `depth` is that of the search behind an estimated `comparison`; these searches are shorter. The
/// result is the same whatever `solver` has searched before.
Survey survey(const Position& before, const Comparison& comparison, Solver& solver, int depth);

}  // namespace outflank::causes
