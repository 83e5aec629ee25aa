#pragma once

#include <map>
#include <optional>
#include <vector>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/search/solver.hpp"

namespace outflank::causes {

/// Runs the tests of candidates. All its values come from searches of one budget, so that they can
/// be compared, and do not depend on what the solver searched before.
class Examiner {
public:
  /// `lines` and `solver` must outlive it.
  Examiner(const Contrast& lines, Solver& solver, const Budget& budget);

  /// The loss as these searches see it.
  double loss();
  /// The discs of the loss that the candidate accounts for.
  double accounted(const Candidate& candidate);

  /// The discs of the loss that lie with one of the two moves: by how much the played one is worse
  /// than a pass would be, or the other one better.
  double accounted(Source source);
  /// The two lines, with the good moves beside them filled in.
  Contrast look_around();

private:
  SquareSet good_moves(const ExpectedLine& line, int ply);
  double value_of(Move move);
  double accounted_by(const WhatIf& test);
  double accounted_by(const Playout& test);
  /// How much better `change` makes `line` for its mover.
  double effect(const ExpectedLine& line, const Change& change);
  /// For the side to move. If every move is barred, none is.
  double value(const Position& position, SquareSet barred = {});
  /// `line` to the end of the game, and the same after other good moves at `ply`.
  std::vector<ExpectedLine> play_out(const ExpectedLine& line, int ply);
  ExpectedLine finished(Line moves);

  const Contrast* lines_;
  Solver* solver_;
  Budget budget_;
  std::map<std::pair<Position, SquareSet>, double> values_;
  std::vector<ExpectedLine> played_endings_;
  std::vector<ExpectedLine> best_endings_;
};

}  // namespace outflank::causes
