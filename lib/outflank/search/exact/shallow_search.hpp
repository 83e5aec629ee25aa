#pragma once

#include <cstdint>

#include "outflank/search/evaluation/weights.hpp"
#include "outflank/search/exact/local_table.hpp"
#include "outflank/search/exact/node_type.hpp"
#include "outflank/search/kernels/target.hpp"

OUTFLANK_BEGIN_TARGET

/// The exact search for boards with fewer than `deep_from` empties. It uses no evaluation and
/// shares nothing with other threads, and it ends too soon to need limits.
///
/// Wherever they are passed, `moves` are the legal moves of the board, and `odd` its odd quadrants.
class ShallowSearch {
public:
  /// It starts with the standard goal.
  explicit ShallowSearch(const Weights& weights) : weights_(weights), ordering_(weights.ordering) {}

  /// Plays for `goal` from now on, and forgets what it has found.
  void set_goal(Goal goal);

  /// Answers `threshold` as `Prover::prove` does.
  Score search(Board board, Bits moves, Score threshold, NodeType type = NodeType::cut);
  /// The move that cleared the threshold when `board` was last searched, or `no_square`.
  int remembered_move(Board board) const;
  std::uint64_t nodes() const { return nodes_; }

private:
  using Entry = LocalTable::Entry;

  template <Goal goal>
  Score search_for(Board board, Bits moves, Score threshold, NodeType type);
  template <Goal goal, NodeType type>
  Score visit(Board board, Bits moves, Score threshold, Bits odd);
  template <Goal goal, NodeType type>
  Entry try_by_parity(Board board, Bits moves, Score threshold, Bits odd);
  template <Goal goal>
  Entry try_cheapest_first(Board board, Bits moves, Score threshold, Bits odd, int first_move);

  Weights weights_;
  Goal goal_ = Goal::most_discs;
  const OrderingWeights* ordering_;
  LocalTable table_;
  std::uint64_t nodes_ = 0;
};

OUTFLANK_END_TARGET
