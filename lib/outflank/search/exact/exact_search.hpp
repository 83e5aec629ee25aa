#pragma once

#include <cstdint>
#include <optional>

#include "outflank/search/engine.hpp"
#include "outflank/search/evaluation/children.hpp"
#include "outflank/search/exact/shallow_search.hpp"
#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/kernels/target.hpp"
#include "outflank/search/midgame/midgame_search.hpp"
#include "outflank/search/threads/thread_pool.hpp"

OUTFLANK_BEGIN_TARGET

/// The confidence of a search that makes no selective cut. Others run from 1, the boldest.
inline constexpr int full_proof = 255;

/// Null-window search to the end of the game, in three tiers by the number of empties: `deep`,
/// `ShallowSearch`, and last_empties.hpp. Each answers a threshold as `Prover::prove` does, and is
/// handed the board's legal `moves`, which its parent has already found.
class ExactSearch {
public:
  ExactSearch(const SharedState& shared, ShallowSearch& shallow, MidgameSearch& estimates);

  /// The two other searches must be playing for `goal`. Throws `Interrupted` when `limits` are
  /// reached.
  Score search(Goal goal, Board board, Score threshold, int confidence, const Limits& limits);
  int remembered_move(Goal goal, Board board) const;
  void help(Split& split);
  std::uint64_t nodes() const { return nodes_ + shallow_.nodes() + estimates_.nodes(); }

private:
  const GoalTuning& tuning() const { return tuning_for(task_.goal); }

  Answer any_tier(Board board, Bits moves, Score threshold, int empties, NodeType type);
  Answer deep(Board board, Bits moves, Score threshold, int empties, NodeType type);

  std::optional<Answer> recall(const TableEntry& known, Score threshold) const;
  void remember(Board board, TableEntry known, const Tally& tally, Score threshold, int empties);
  std::optional<Answer> selective_cut(Board board, Bits moves, Score threshold, int empties);
  void search_children(Board board, Bits moves, Score threshold, int empties, NodeType type,
                       Tally& tally);
  bool transposition_cut(Children& children, Score threshold, Tally& tally) const;
  int take_likeliest(Children& children, Bits& unvalued, Score threshold, int empties);

  void share(Children& children, Bits unvalued, int left, Score threshold, int empties,
             Tally& tally);
  void work_on(Split& split);
  bool should_abandon(int empties);

  const SharedState shared_;
  ShallowSearch& shallow_;
  MidgameSearch& estimates_;
  Task task_;
  /// While set, answers mean nothing and are not stored; the search is unwinding.
  bool abandoned_ = false;
  std::uint64_t nodes_ = 0;
};

OUTFLANK_END_TARGET
