#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/search/tuned/children.hpp"
#include "outflank/search/tuned/crew.hpp"
#include "outflank/search/tuned/engine.hpp"
#include "outflank/search/tuned/estimate_search.hpp"
#include "outflank/search/tuned/target.hpp"

OUTFLANK_BEGIN_TARGET

/// The caution of a search that makes no selective cut. Others run from 1, the boldest.
inline constexpr int full_proof = 255;

/// Null-window search to the end of the game, in three tiers by the number of empties: `deep`,
/// `shallow`, and last_empties.hpp. Each answers a threshold as `Prover::prove` does, and is handed
/// the board's legal `moves`, which its parent has already found.
class ExactSearch {
public:
  ExactSearch(const Workplace& workplace, EstimateSearch& estimates);

  /// Throws `Interrupted` when `limits` are reached.
  Score search(Board board, Score threshold, int caution, const Limits& limits);
  int remembered_move(Board board) const;
  void serve();
  std::uint64_t nodes() const { return nodes_; }

private:
  /// A thread's own table, for the shallow tier: no locks, and the newest entry always wins.
  struct LocalEntry {
    Board board;
    std::int8_t lower;
    std::int8_t upper;
    std::uint8_t move;
  };

  Answer any_tier(Board board, Bits moves, Score threshold, int empties);
  Score below_deep(Board board, Bits moves, Score threshold, int empties, Bits odd);
  Score shallow(Board board, Bits moves, Score threshold, int empties, Bits odd);
  Answer deep(Board board, Bits moves, Score threshold, int empties);

  std::optional<Answer> recall(const Knowledge& known, Score threshold) const;
  void remember(Board board, Knowledge known, const Tally& tally, Score threshold, int empties);
  std::optional<Answer> selective_cut(Board board, Bits moves, Score threshold, int empties);
  void search_children(Board board, Bits moves, Score threshold, int empties, Tally& tally);
  void weigh_values(Children& children, Score threshold, int empties);

  void share(Children& children, int left, Score threshold, int empties, Tally& tally);
  void work_on(Split& split);
  void help(Split& split);
  bool should_abandon(int empties);

  const Workplace workplace_;
  EstimateSearch& estimates_;
  std::vector<LocalEntry> local_table_;
  Task task_;
  /// While set, answers mean nothing and are not stored; the search is unwinding.
  bool abandoned_ = false;
  std::uint64_t nodes_ = 0;
};

OUTFLANK_END_TARGET
