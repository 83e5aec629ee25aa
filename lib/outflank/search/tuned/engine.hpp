#pragma once

#include <cstdint>
#include <memory>

#include "outflank/search/cpu.hpp"
#include "outflank/search/prover.hpp"
#include "outflank/search/tuned/crew.hpp"
#include "outflank/search/tuned/shared_table.hpp"
#include "outflank/search/tuned/weights.hpp"

namespace outflank::tuned {

enum class Pruning : std::uint8_t { none, probcut };

/// The depth of the search that stands in for one of `depth` in ProbCut.
constexpr int probe_depth(int depth) {
  return depth / 4 * 2 + depth % 2;
}

struct BoardEstimate {
  Value value = 0;
  int depth = 0;  ///< Less than was asked for, if the limits were reached.
  int move = no_square;
};

/// What the engines of several threads have in common. It must outlive them.
struct Workplace {
  Weights weights;
  SharedTable* table;
  Crew* crew;  ///< Null if there is one thread.
};

/// An upper limit for the tables that an engine keeps to itself.
inline constexpr std::size_t engine_bytes = std::size_t{2} << 20;

/// One thread's tuned search, for positions that are `is_standard`.
class Engine : public Prover {
public:
  /// The value of `board` after `depth` plies. It does not depend on earlier searches.
  virtual BoardEstimate estimate(Board board, int depth, Pruning pruning, const Limits& limits) = 0;

  /// `Prover::prove`, with no limits.
  virtual Score prove_board(Board board, Score threshold) = 0;

  /// The number of lines of `depth` plies. A pass is a ply, and a finished game is a line.
  virtual std::uint64_t perft(Board board, int depth) const = 0;

  /// Takes part in other threads' proofs until the crew is dismissed.
  virtual void serve() = 0;
};

/// Throws std::invalid_argument if this machine lacks `cpu`.
std::unique_ptr<Engine> make_engine(Cpu cpu, const Workplace& workplace);

namespace portable {
std::unique_ptr<Engine> make_engine(const Workplace& workplace);
}
namespace avx2 {
std::unique_ptr<Engine> make_engine(const Workplace& workplace);
}
namespace avx512 {
std::unique_ptr<Engine> make_engine(const Workplace& workplace);
}

}  // namespace outflank::tuned
