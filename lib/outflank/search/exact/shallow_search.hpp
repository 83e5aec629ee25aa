#pragma once

#include <cstdint>
#include <vector>

#include "outflank/search/evaluation/ordering_weights.hpp"
#include "outflank/search/kernels/target.hpp"

OUTFLANK_BEGIN_TARGET

/// The exact search for boards with fewer than `deep_from` empties. It uses no evaluation and
/// shares nothing with other threads, and it ends too soon to need limits.
class ShallowSearch {
public:
  explicit ShallowSearch(const OrderingWeights& ordering);

  /// Answers `threshold` as `Prover::prove` does. `moves` are the legal moves of `board`.
  Score search(Board board, Bits moves, Score threshold, int empties);
  /// The move that did best when `board` was last searched, or `no_square`.
  int remembered_move(Board board) const;
  std::uint64_t nodes() const { return nodes_; }

private:
  /// The table has no locks, and the newest entry always wins.
  struct LocalEntry {
    Board board;
    std::int8_t lower;
    std::int8_t upper;
    std::uint8_t move;
  };

  Score child_search(Board board, Bits moves, Score threshold, int empties, Bits odd);
  Score listed(Board board, Bits moves, Score threshold, int empties, Bits odd);

  const OrderingWeights& ordering_;
  std::vector<LocalEntry> local_table_;
  std::uint64_t nodes_ = 0;
};

OUTFLANK_END_TARGET
