#pragma once

#include <cstdint>
#include <memory>

#include "outflank/search/cpu.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/search/exact/shared_table.hpp"
#include "outflank/search/midgame/midgame.hpp"
#include "outflank/search/prover.hpp"
#include "outflank/search/threads/thread_pool.hpp"

namespace outflank::tuned {

/// What the engines of several threads have in common. It must outlive them.
struct SharedState {
  Weights weights;
  SharedTable* table;
  ThreadPool* pool;  ///< Null if there is one thread.
};

/// An upper limit for the tables that an engine keeps to itself.
inline constexpr std::size_t engine_bytes = std::size_t{9} << 20;

/// One thread's tuned search, for positions that are `is_tuned`.
class Engine : public Prover {
public:
  /// Sets the goal of the searches that follow, whatever their positions' rules say. It is the
  /// standard one at first. A change empties the engine's own tables, so none may be in use.
  virtual void set_goal(Goal goal) = 0;

  virtual Midgame& midgame() = 0;

  /// `Prover::prove`, with no limits.
  virtual Score prove_board(Board board, Score threshold) = 0;

  /// The number of lines of `depth` plies. A pass is a ply, and a finished game is a line.
  virtual std::uint64_t perft(Board board, int depth) const = 0;

  /// Takes part in another thread's proof, and takes over its goal. No search of its own may be
  /// under way.
  virtual void help(Split& split) = 0;
};

/// Throws std::invalid_argument if this machine lacks `cpu`.
std::unique_ptr<Engine> make_engine(Cpu cpu, const SharedState& shared);

namespace portable {
std::unique_ptr<Engine> make_engine(const SharedState& shared);
/// What the built-in network says of `board`, for a caller without an engine. There must be a move.
Evaluation evaluate_alone(Goal goal, Board board);
}  // namespace portable
namespace avx2 {
std::unique_ptr<Engine> make_engine(const SharedState& shared);
}
namespace neon {
std::unique_ptr<Engine> make_engine(const SharedState& shared);
}
namespace avx512 {
std::unique_ptr<Engine> make_engine(const SharedState& shared);
}

}  // namespace outflank::tuned
