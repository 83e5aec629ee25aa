#pragma once

#include "outflank/board/symmetry.hpp"
#include "outflank/search/estimator.hpp"
#include "outflank/search/midgame/root_search.hpp"

namespace outflank::tuned {

/// The midgame search, for a position that `is_tuned`. Call `midgame.begin` first.
class NetworkEstimator final : public Estimator {
public:
  /// The search sees the position turned by `view`. What it prunes depends on the order of the
  /// squares, so only a common view gives mirror images the same values.
  NetworkEstimator(Midgame& midgame, const Position& position, Symmetry view, const Query& query);

  void search(int depth) override { root_.iterate(depth, wanted_); }
  std::vector<ValuedLine> moves() const override;

private:
  /// Of the moves that are mirror images of `move` in a symmetric position, only one is searched.
  /// This takes `move`, as seen by the search, to that one.
  Symmetry to_searched(Square move) const;
  Bits searched(SquareSet moves) const;
  Line line_of(const RootSearch::Candidate& candidate, Symmetry to_searched) const;

  const Midgame& midgame_;
  Position position_;
  Symmetry view_;
  std::vector<Symmetry> own_symmetries_;  ///< Of the turned position.
  int best_moves_;
  SquareSet candidates_;
  SquareSet required_moves_;
  Value volatility_;
  RootSearch::Wanted wanted_;
  RootSearch root_;
};

/// The network's value of a position that `is_tuned`, and whose side to move has a move.
ValuedLine evaluate(Midgame& midgame, const Position& position);

}  // namespace outflank::tuned
