#include "outflank/live/searches.hpp"

#include <memory>
#include <numeric>

#include "outflank/search/threads/with_solver.hpp"

namespace outflank::live {

void Searches::run_batch(Purpose purpose, const std::atomic<bool>& stop,
                         const std::function<void(const BatchOptions&)>& job) {
  int& free = free_.at(static_cast<std::size_t>(purpose));
  {
    std::unique_lock lock(mutex_);
    // Nothing tells us when `stop` is set, so it is looked at from time to time.
    while (free == 0 && !stop) freed_.wait_for(lock, std::chrono::milliseconds(50));
    if (stop) throw Interrupted();
    --free;
  }
  const auto give_back = [this](int* count) {
    const std::lock_guard lock(mutex_);
    ++*count;
    freed_.notify_all();
  };
  const std::unique_ptr<int, decltype(give_back)> share(&free, give_back);

  BatchOptions batch = {.threads = purpose >= Purpose::values ? threads_ : 1, .solver = options_};
  batch.solver.memory_mb /= std::accumulate(shares.begin(), shares.end(), 0);
  batch.solver.stop = &stop;
  job(batch);
}

void Searches::run(Purpose purpose, const std::atomic<bool>& stop,
                   const std::function<void(Solver&)>& job) {
  run_batch(purpose, stop,
            [&](const BatchOptions& batch) { with_solver(batch.threads, batch.solver, job); });
}

}  // namespace outflank::live
