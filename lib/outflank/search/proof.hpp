#pragma once

#include <functional>

#include "outflank/search/prover.hpp"
#include "outflank/search/query.hpp"

namespace outflank {

/// Builds scores, moves and lines out of a prover's answers to thresholds. Everything here throws
/// `Interrupted` when the limits are reached, and leaves what it has proved in its arguments.
class Proof {
public:
  Proof(Prover& prover, const Limits& limits) : prover_(prover), limits_(limits) {}

  /// Narrows `value` until it fixes the score within `window`, and returns that clamped score.
  /// `on_step` is called after each change.
  Score narrow(const Position& position, Bounds window, Assessment& value,
               const std::function<void()>& on_step = {});

  bool reaches(const Position& position, Score target);

  enum class Choice : std::uint8_t { quickest, first_in_reading_order };
  /// A move that reaches `target`. There must be one, or a forced pass.
  Move move_reaching(const Position& position, Score target, Choice choice);
  /// Continues `line`, which is best play from `start`, to the end. `score` is that of `start`.
  void complete(Line& line, const Position& start, Score score, Choice choice);

  /// Proves what `query` asks of `position`, step by step, into `result`. That may hold an estimate
  /// to begin with, which stands as far as it fits the proofs. The query's budget is not looked at.
  void solve(const Position& position, const Query& query, SearchResult& result);

private:
  void rank_moves(const Position& position, const Query& query, SearchResult& result);

  Prover& prover_;
  Limits limits_;
};

}  // namespace outflank
