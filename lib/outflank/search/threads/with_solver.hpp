#pragma once

#include <functional>
#include <thread>

#include "outflank/search/solver.hpp"

namespace outflank {

/// Runs `job` once, on this thread, while the other threads help with its searches.
inline void with_solver(int threads, const SolverOptions& options,
                        const std::function<void(Solver&)>& job) {
  const std::thread::id caller = std::this_thread::get_id();
  run_solvers(threads, options, [&](Solver& own) {
    if (std::this_thread::get_id() == caller) job(own);
  });
}

}  // namespace outflank
