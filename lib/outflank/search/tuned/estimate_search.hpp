#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/search/limits.hpp"
#include "outflank/search/tuned/engine.hpp"
#include "outflank/search/tuned/target.hpp"
#include "outflank/search/tuned/weights.hpp"

OUTFLANK_BEGIN_TARGET

/// Depth-limited alpha-beta over the evaluation. A pass does not use up depth.
class EstimateSearch {
public:
  explicit EstimateSearch(const EvaluationWeights& weights);

  /// See `Engine::estimate`.
  BoardEstimate estimate(Board board, int depth, Pruning pruning, const Limits& limits);

  /// The value of `board`, whose legal moves are `moves`, if it lies between `alpha` and `beta`.
  /// Otherwise a bound on the side where it lies, at or beyond that end.
  Value search(Board board, Bits moves, int depth, Value alpha, Value beta);

  std::uint64_t nodes() const { return nodes_; }

private:
  struct Entry {
    Board board;
    std::uint64_t generation;
    std::int16_t lower;
    std::int16_t upper;
    std::uint8_t depth;
    std::uint8_t move;
  };

  Value search_one_ply(Board board, Bits moves, Value beta);
  Value search_deeper(Board board, Bits moves, int depth, Value alpha, Value beta);
  std::optional<Value> probcut(Board board, Bits moves, int depth, Value alpha, Value beta);
  Value search_child(Board child, Bits replies, int depth, Value alpha, Value beta, bool is_first);
  Entry& slot_of(Board board);
  const Entry* find(Board board);

  const EvaluationWeights& weights_;
  std::vector<Entry> table_;
  std::uint64_t generation_ = 1;  ///< Entries of other generations count as absent.
  Pruning pruning_ = Pruning::probcut;
  Limits limits_;
  std::uint64_t nodes_ = 0;
};

OUTFLANK_END_TARGET
