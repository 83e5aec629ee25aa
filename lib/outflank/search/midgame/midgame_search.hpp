#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/search/evaluation/children.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/search/exact/shallow_search.hpp"
#include "outflank/search/kernels/target.hpp"
#include "outflank/search/midgame/midgame.hpp"

OUTFLANK_BEGIN_TARGET

/// Principal variation search over the network. The principal variation is searched in full; away
/// from it, ProbCut and late-move reductions shorten the lines that are unlikely to matter.
///
/// Wherever `moves` are passed, they are the legal moves of the board.
class MidgameSearch final : public Midgame {
public:
  /// It starts with the standard goal.
  MidgameSearch(const Weights& weights, ShallowSearch& shallow, std::size_t table_bytes);

  /// Plays for `goal` from now on, as the shallow search must too, and forgets what it has found.
  void set_goal(Goal goal);

  void begin(const Settings& settings) override;
  const Settings& settings() const override { return settings_; }
  Value search(Board board, int depth, Value alpha, Value beta, Variation& line) override;
  Value scout(Board board, int depth, Value beta) override;
  Evaluation evaluate(Board board) override;

  /// `search`, for a caller that has no use for the line.
  Value value(Board board, Bits moves, int depth, Value alpha, Value beta);
  Value scout(Board board, Bits moves, int depth, Value beta);

  /// Without those of the shallow exact search.
  std::uint64_t nodes() const { return nodes_; }

private:
  /// A board that is being searched.
  struct Node {
    Board board;
    Bits moves;
    int depth;
    int empties;
    Key key;
    Evaluation evaluation;
  };
  struct Best {
    Value value = -infinity;
    int move = no_square;
  };

  Value principal(Board board, Bits moves, int depth, Value alpha, Value beta, Variation& line);
  Best scout_children(const Node& node, int first_move, Value beta);
  Value scout_late_move(const Node& node, Board child, Bits replies, Value beta);
  Value scout_leaves(const Node& node, Value beta);
  std::optional<Value> probcut(const Node& node, Value beta);
  void order(Children& children, const Node& node, bool by_value);
  void remember(const Node& node, Best best, Value alpha, Value beta);

  int spare_plies(const Node& node) const;
  bool is_solved(int empties, int depth) const;
  Value solved_bound(Board board, Bits moves, Value beta);
  Value solved_value(Board board, Bits moves, int empties, Value alpha, Value beta);
  Evaluation cached_evaluation(Board board, Bits moves, Key key);
  Value leaf_value(Board board, Bits moves);
  void update_history(const Node& node, int square, Value value);

  Weights weights_;
  Goal goal_ = Goal::most_discs;
  ShallowSearch& shallow_;
  MidgameTable own_table_;
  Settings settings_;
  /// Recent evaluations, each with the high bits of its key.
  std::vector<std::uint64_t> cache_;
  /// How much a move on each square has lately changed the evaluation, by the parity of the
  /// empties.
  std::array<std::array<std::int16_t, 64>, 2> history_{};
  std::uint64_t nodes_ = 0;
};

OUTFLANK_END_TARGET
