#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "outflank/search/engine.hpp"
#include "outflank/search/general/prover.hpp"
#include "outflank/search/proof.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// The most that one thread's own tables may take, besides those of its engine.
struct ThreadMemory {
  ThreadMemory(const SolverOptions& options, int threads)
      : general_bytes((options.memory_mb << 20) / 4 / threads), lasting_bytes(general_bytes / 4) {}

  std::size_t general_bytes;
  std::size_t lasting_bytes;
};

/// A solver's searches, and the choice among them. `self` is always the solver that has these
/// parts.
struct Solver::Parts {
  Parts(const SolverOptions& options, std::shared_ptr<tuned::SharedTable> shared_table,
        std::shared_ptr<tuned::ThreadPool> shared_pool, int thread_count);

  SearchResult search(Solver& self, const Position& position, const Query& query);
  /// Of the query's budget, only the limits count.
  SearchResult estimate(Solver& self, const Position& position, int depth, const Query& query);

  Proof proof(const Position& position, const Limits& limits = {});
  tuned::ThreadPool::Help help() const;

  std::shared_ptr<tuned::SharedTable> table;
  std::shared_ptr<tuned::ThreadPool> pool;
  std::unique_ptr<tuned::Engine> engine;

private:
  SearchResult solve(Solver& self, const Position& position, const Query& query);
  /// Takes `result` as far as the proof gets within `limits`.
  void prove(Solver& self, const Position& position, const Query& query, const Limits& limits,
             SearchResult& result);
  /// Gives each value of a proof that is not exact an estimate within its bounds, and puts the
  /// moves in order.
  void estimate_the_rest(Solver& self, const Position& position, const Query& query,
                         SearchResult& result);
  SearchResult estimate_after_pass(Solver& self, const Position& position, int depth,
                                   const Query& query);
  SearchResult estimate_with_helpers(Solver& self, const Position& position, int depth,
                                     const Query& query);
  /// The engine, playing for the goal of `position`.
  tuned::Engine& engine_for(const Position& position) const;
  std::uint64_t nodes() const { return engine->nodes() + general_.nodes() + other_nodes_; }

  /// `limits`, with the solver's own flag if they have none.
  Limits stoppable(Limits limits) const;

  const std::atomic<bool>* stop_;
  int threads_;
  ThreadMemory memory_;
  general::Prover general_;
  /// For estimates that need not be repeatable. It lasts from one move of a game to the next.
  std::optional<tuned::MidgameTable> lasting_table_;
  Goal lasting_goal_ = Goal::most_discs;  ///< That of the values in it.
  std::uint64_t other_nodes_ = 0;         ///< Of general estimates, and of other threads' help.
};

}  // namespace outflank
