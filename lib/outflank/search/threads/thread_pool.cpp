#include "outflank/search/threads/thread_pool.hpp"

#include <algorithm>
#include <thread>

namespace outflank::tuned {
namespace {

/// The next offer usually comes sooner than a sleeping thread would wake, so look for it awhile.
constexpr int looks_before_sleep = 2000;

}  // namespace

void ThreadPool::offer(Split& split) {
  const std::lock_guard lock(mutex_);
  offers_.push_back(&split);
  announce_change();
}

void ThreadPool::withdraw(Split& split, const Help& help) {
  {
    const std::lock_guard lock(mutex_);
    std::erase(offers_, &split);
    if (split.helpers == 0) return;
  }
  help_until([&] { return split.helpers == 0; }, &split, help);
}

void ThreadPool::run(Batch& batch, Solver& solver, const Help& help) {
  const std::size_t first = batch.next++;
  {
    const std::lock_guard lock(mutex_);
    batches_.push_back(&batch);
    announce_change();
  }
  work_on(batch, first, solver);
  {
    const std::lock_guard lock(mutex_);
    std::erase(batches_, &batch);
  }
  help_until([&] { return batch.helpers == 0; }, nullptr, help);
  if (batch.failure) std::rethrow_exception(batch.failure);
}

void ThreadPool::work_on(Batch& batch, std::size_t first, Solver& solver) {
  try {
    for (std::size_t index = first; index < batch.size; index = batch.next++)
      batch.job(index, solver);
  } catch (...) {
    const std::lock_guard lock(mutex_);
    batch.failure = std::current_exception();
    batch.next = batch.size;
  }
}

void ThreadPool::serve(Solver& solver, const Help& help) {
  help_until([&] { return dismissed_; }, nullptr, help, &solver);
}

void ThreadPool::dismiss() {
  const std::lock_guard lock(mutex_);
  dismissed_ = true;
  announce_change();
}

void ThreadPool::help_until(const std::function<bool()>& done, const Split* below, const Help& help,
                            Solver* solver) {
  std::unique_lock lock(mutex_);
  while (!done()) {
    Split* largest = nullptr;
    for (Split* split : offers_) {
      if (split->next >= split->size || split->is_in_vain()) continue;
      if (below != nullptr && !split->lies_below(*below)) continue;
      if (largest == nullptr || split->empties > largest->empties) largest = split;
    }

    const auto take_part = [&](int& helpers, const auto& work) {
      ++helpers;
      lock.unlock();
      work();
      lock.lock();
      --helpers;
      announce_change();
    };
    const auto open =
        std::ranges::find_if(batches_, [](const Batch* each) { return each->next < each->size; });
    if (solver != nullptr && open != batches_.end()) {
      Batch& batch = **open;
      take_part(batch.helpers, [&] { work_on(batch, batch.next++, *solver); });
    } else if (largest != nullptr && help) {
      take_part(largest->helpers, [&] { help(*largest); });
    } else {
      const std::uint64_t seen = changes_;
      lock.unlock();
      for (int look = 0; look < looks_before_sleep && changes_ == seen; ++look) {
        std::this_thread::yield();
      }
      lock.lock();
      changed_.wait(lock, [&] { return changes_ != seen; });
    }
  }
}

void ThreadPool::announce_change() {
  ++changes_;
  changed_.notify_all();
}

}  // namespace outflank::tuned
