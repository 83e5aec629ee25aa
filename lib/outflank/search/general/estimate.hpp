#pragma once

// Estimates for any rules, from a few rules of thumb. They are far rougher than the trained ones.

#include <cstdint>

#include "outflank/search/estimator.hpp"

namespace outflank::general {

/// Values are in tenths of a disc.
inline constexpr int tenths = 10;

/// A guess at the score, the same for all mirror images. `moves` are the position's legal ones.
int evaluate(const Position& position, SquareSet moves);
/// That guess, with its error. The side to move must have a move.
ValuedLine evaluate(const Position& position);

/// Full-width alpha-beta.
class AlphaBeta final : public Estimator {
public:
  /// `query` must outlive it. It adds the positions that it visits to `nodes`.
  AlphaBeta(const Position& position, const Query& query, std::uint64_t& nodes);

  void search(int depth) override;
  std::vector<ValuedLine> moves() const override { return moves_; }
  /// The position's value alone, to the nearest disc. Here the side to move may have to pass.
  Score score(int depth);

private:
  /// `line` gets the expected play, if it is not null and the value is within the window.
  int value_of(const Position& position, int depth, int alpha, int beta, Line* line);
  std::vector<Square> in_order(const Position& position, int depth);

  Position position_;
  const Query& query_;
  std::uint64_t& nodes_;
  std::vector<ValuedLine> moves_;
};

}  // namespace outflank::general
