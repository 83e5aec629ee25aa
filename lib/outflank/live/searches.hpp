#pragma once

// The solvers of the live board. They share its memory, and no kind of work waits for another kind.

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>

#include "outflank/batch/batch.hpp"

namespace outflank::live {

enum class Purpose : std::uint8_t {
  match,     ///< The computer's move, a hint or a warning.
  puzzle,    ///< Setting a puzzle, or judging an answer.
  values,    ///< The values of the moves on a board, which may take many seconds.
  analysis,  ///< Grades, reviews, and the making of lessons.
};

class Searches {
public:
  Searches(int threads, SolverOptions options) : threads_(threads), options_(options) {}

  /// Runs `job` with its share of the memory, as soon as one for that purpose is free. Throws
  /// `Interrupted` once `stop` is set, whether it is still waiting or searching.
  void run_batch(Purpose purpose, const std::atomic<bool>& stop,
                 const std::function<void(const BatchOptions&)>& job);
  void run(Purpose purpose, const std::atomic<bool>& stop, const std::function<void(Solver&)>& job);

private:
  /// How many jobs of each purpose may run at once. Two windows can each have a long search.
  static constexpr std::array<int, 4> shares = {1, 1, 2, 2};

  int threads_;
  SolverOptions options_;
  std::mutex mutex_;
  std::condition_variable freed_;
  std::array<int, shares.size()> free_ = shares;
};

}  // namespace outflank::live
