#pragma once

// Idle threads find two kinds of work here: jobs that need nothing of each other, and proofs.
// Threads share one proof as "young brothers" do: a board's first child is searched alone, and if
// that does not settle it, the rest are offered to any thread that has nothing to do.

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include "outflank/search/kernels/board.hpp"
#include "outflank/search/limits.hpp"

namespace outflank {
class Solver;
}

namespace outflank::tuned {

/// The answer to a threshold: a lower bound above it, or an upper bound below it.
struct Answer {
  Score bound;
  bool proved;  ///< False if it rests on a selective cut.

  Answer operator-() const { return {-bound, proved}; }
};

/// The answer for a board, as far as its children have been heard.
struct Tally {
  Answer answer = {-max_score - 1, true};
  int move = no_square;

  /// Takes in the answer for one move, and says whether the board is settled.
  bool add(int square, Answer child, Score threshold) {
    // One child above the threshold decides alone; staying below it takes all of them.
    answer.proved = child.proved && (answer.proved || child.bound > threshold);
    if (child.bound > answer.bound) {
      answer.bound = child.bound;
      move = square;
    }
    return answer.bound > threshold;
  }
};

struct Split;

/// What a thread needs to know about the search that it is taking part in.
struct Task {
  Goal goal = Goal::most_discs;
  int confidence = 0;
  const Limits* limits = nullptr;
  Split* split = nullptr;  ///< The nearest one above.
};

/// The children of one board, on offer.
struct Split {
  struct Child {
    Board board;
    Bits replies;
    int square;
  };

  Task task;  ///< Of the thread that made the offer.
  Score threshold = 0;
  int empties = 0;
  std::array<Child, 64> children;
  int size = 0;

  std::atomic<int> next = 0;
  /// Set when a child settles the board or the limits are reached: all work below is in vain.
  std::atomic<bool> closed = false;

  std::mutex mutex;  ///< Guards the next three.
  Tally tally;
  bool interrupted = false;
  std::uint64_t helpers_nodes = 0;

  int helpers = 0;  ///< Guarded by the pool.

  bool is_in_vain() const { return closed || (task.split != nullptr && task.split->is_in_vain()); }
  bool lies_below(const Split& other) const {
    return task.split != nullptr && (task.split == &other || task.split->lies_below(other));
  }
};

/// Independent jobs, on offer.
struct Batch {
  using Job = std::function<void(std::size_t, Solver&)>;

  std::size_t size;
  const Job& job;
  std::atomic<std::size_t> next = 0;

  // Guarded by the pool.
  int helpers = 0;
  std::exception_ptr failure;
};

/// Brings together offers and idle threads.
class ThreadPool {
public:
  using Help = std::function<void(Split&)>;

  void offer(Split& split);
  /// Returns when all helpers have left `split`. Meanwhile it helps them with their own offers.
  void withdraw(Split& split, const Help& help);

  /// Runs the jobs of `batch`, the first of them with `solver` and the rest on whichever thread is
  /// idle. Returns when all are done, and meanwhile gives `help`, unless that is null. If jobs
  /// throw, one exception is thrown from here.
  void run(Batch& batch, Solver& solver, const Help& help);

  /// Helps with any offer, until `dismiss` is called.
  void serve(Solver& solver, const Help& help);
  void dismiss();

private:
  /// It takes only splits `below` that one, if that is given, and batches only with a `solver`.
  void help_until(const std::function<bool()>& done, const Split* below, const Help& help,
                  Solver* solver = nullptr);
  /// Runs job `first`, and then any that are left.
  void work_on(Batch& batch, std::size_t first, Solver& solver);
  void announce_change();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<std::uint64_t> changes_ = 0;
  std::vector<Split*> offers_;
  std::vector<Batch*> batches_;
  bool dismissed_ = false;
};

}  // namespace outflank::tuned
