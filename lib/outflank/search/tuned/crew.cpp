#include "outflank/search/tuned/crew.hpp"

#include <thread>

namespace outflank::tuned {
namespace {

/// The next offer usually comes sooner than a sleeping thread would wake, so look for it awhile.
constexpr int looks_before_sleep = 2000;

}  // namespace

void Crew::offer(Split& split) {
  const std::lock_guard lock(mutex_);
  offers_.push_back(&split);
  announce_change();
}

void Crew::withdraw(Split& split, const Help& help) {
  {
    const std::lock_guard lock(mutex_);
    std::erase(offers_, &split);
    if (split.helpers == 0) return;
  }
  help_until([&] { return split.helpers == 0; }, &split, help);
}

void Crew::serve(const Help& help) {
  help_until([&] { return dismissed_; }, nullptr, help);
}

void Crew::dismiss() {
  const std::lock_guard lock(mutex_);
  dismissed_ = true;
  announce_change();
}

void Crew::help_until(const std::function<bool()>& done, const Split* below, const Help& help) {
  std::unique_lock lock(mutex_);
  while (!done()) {
    Split* largest = nullptr;
    for (Split* split : offers_) {
      if (split->next >= split->size || split->is_in_vain()) continue;
      if (below != nullptr && !split->lies_below(*below)) continue;
      if (largest == nullptr || split->empties > largest->empties) largest = split;
    }

    if (largest != nullptr) {
      ++largest->helpers;
      lock.unlock();
      help(*largest);
      lock.lock();
      --largest->helpers;
      announce_change();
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

void Crew::announce_change() {
  ++changes_;
  changed_.notify_all();
}

}  // namespace outflank::tuned
