#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "outflank/search/solver.hpp"

namespace outflank::cli {

inline constexpr std::chrono::seconds max_search_time{60};

/// A solver on a thread of its own, which does one job at a time, and sleeps between them.
class Worker {
public:
  using Job = std::function<std::string(Solver&)>;

  Worker(int threads, SolverOptions options,
         std::chrono::milliseconds time_limit = max_search_time);
  ~Worker();

  /// Waits for its turn, and returns or throws what `job` does. Throws `Refusal` if that takes
  /// longer than the limit, or if it is displaced.
  std::string run(const Job& job);
  /// The same, but first cancels the jobs that are under way or waiting.
  std::string displace(const Job& job);
  /// Is set while the job under way is to end. Its solver watches this by itself.
  const std::atomic<bool>& stop() const { return stop_; }

private:
  struct Ticket {
    const Job* job;
    std::string result;
    std::exception_ptr error;
    bool is_cancelled = false;
    bool is_done = false;
  };

  std::string submit(const Job& job, bool displaces);
  void cancel(Ticket& ticket);
  void finish_first();
  void serve(Solver& solver);

  std::chrono::milliseconds time_limit_;
  std::atomic<bool> stop_ = false;
  std::mutex mutex_;  ///< Guards what follows.
  std::condition_variable changed_;
  std::deque<Ticket*> queue_;  ///< The first is under way, or about to be.
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace outflank::cli
