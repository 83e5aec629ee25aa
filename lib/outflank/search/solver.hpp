#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "outflank/board/position.hpp"
#include "outflank/search/cpu.hpp"
#include "outflank/search/query.hpp"
#include "outflank/system/resources.hpp"

namespace outflank {

struct SolverOptions {
  /// The most that the tables may take, for all threads together. Small searches use far less.
  /// One thread needs 16, and takes up to that much even if this is less.
  std::size_t memory_mb = default_memory_mb();
  Cpu cpu = fastest_cpu();
  /// Once it is set, from any thread, every proof and `search` throws `Interrupted`.
  const std::atomic<bool>* stop = nullptr;
};

/// The result of a depth-limited search. It is never proved.
struct Estimate {
  Score score = 0;           ///< To the nearest disc, so it may be odd.
  std::optional<Move> move;  ///< None at depth 0, or when the game is over.
  int depth = 0;             ///< Less than was asked for, if the limits were reached.
};

/// One thread's solver, for positions under any rules. What it proves stays in its table and speeds
/// up later searches, so keep one solver for many positions.
class Solver {
public:
  /// Throws std::invalid_argument if this machine lacks `options.cpu`.
  explicit Solver(const SolverOptions& options = {});
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Values `position` as well as the query's budget allows: by a proof, or else by an estimate.
  /// Among moves that are proved equal, the choice may depend on earlier searches and on other
  /// threads.
  SearchResult search(const Position& position, const Query& query = {});

  /// Runs `job` for each index below `count`. Index 0 runs here; within `run_solvers`, idle threads
  /// take some of the others, with their own solvers. If jobs throw, one exception comes out.
  void for_each(std::size_t count, const std::function<void(std::size_t, Solver&)>& job);

  /// The exact score, and a best line to the end of the game.
  SearchResult solve(const Position& position) { return search(position); }

  /// The exact score.
  Score score(const Position& position);
  /// The exact score, clamped to `window`. The narrower that is, the less has to be proved.
  Score score(const Position& position, Bounds window);
  /// Whether the side to move can score `target` or more, which must be even.
  bool reaches(const Position& position, Score target);

  /// The first move in reading order that reaches `score`, the exact score of `position`. Unlike
  /// the choice of `solve`, it is always the same. The game must not be over.
  Move first_best_move(const Position& position, Score score);
  /// `first_best_move` at every turn, to the end of the game.
  Line first_best_line(const Position& position, Score score);

  /// The value of a search of `depth` plies, as `search` gives it, except that it never turns into
  /// a solve, however deep it is. Only standard 8x8 play has a trained evaluation; under other
  /// rules an estimate is rough.
  Estimate estimate(const Position& position, int depth, const Limits& limits = {});

  /// The number of lines of `depth` plies. A pass is a ply, and a finished game is a line.
  std::uint64_t perft(const Position& position, int depth) const;

private:
  struct Parts;
  explicit Solver(std::unique_ptr<Parts> parts);
  friend void run_solvers(int threads, const SolverOptions& options,
                          const std::function<void(Solver&)>& job);

  std::unique_ptr<Parts> parts_;
};

/// Runs `job` on that many threads, each with its own solver, all sharing one table. A thread whose
/// job has returned helps the others with their searches, so the threads work across positions
/// while there are enough, and within one at the end. There are fewer threads if the memory does
/// not come to 16 MB for each. If jobs throw, one exception is thrown from here.
void run_solvers(int threads, const SolverOptions& options,
                 const std::function<void(Solver&)>& job);

}  // namespace outflank
