#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace outflank {

/// What to do with an item's result once its turn has come. Returns false to end the work early.
using Delivery = std::function<bool()>;

/// Lets several threads work through a stream of items, and delivers the results in input order.
/// Only a bounded number of results wait at a time, so memory does not grow with the input.
template <typename Item>
class OrderedWork {
public:
  /// `next` is called by one thread at a time, `batch_size` times in a row.
  OrderedWork(std::function<std::optional<Item>()> next, std::size_t batch_size)
      : next_(std::move(next)), batch_size_(batch_size) {}

  /// Each thread calls this. It returns when there is nothing more to take.
  void take_part(const std::function<Delivery(Item&&)>& process) {
    try {
      for (Batch batch = take(); !batch.items.empty(); batch = take()) {
        std::vector<Delivery> deliveries;
        deliveries.reserve(batch.items.size());
        for (Item& item : batch.items) deliveries.push_back(process(std::move(item)));
        deliver(batch.number, std::move(deliveries));
      }
    } catch (...) {
      const std::lock_guard lock(output_mutex_);
      has_ended_ = true;
      has_room_.notify_all();
      throw;
    }
  }

private:
  static constexpr std::size_t most_waiting_items = 2048;

  struct Batch {
    std::size_t number = 0;
    std::vector<Item> items;
  };

  Batch take() {
    {
      std::unique_lock lock(output_mutex_);
      has_room_.wait(
          lock, [&] { return has_ended_ || waiting_.size() * batch_size_ < most_waiting_items; });
      if (has_ended_) return {};
    }
    const std::lock_guard lock(input_mutex_);
    Batch batch{taken_++};
    batch.items.reserve(batch_size_);
    while (batch.items.size() < batch_size_) {
      std::optional<Item> item = next_();
      if (!item) break;
      batch.items.push_back(std::move(*item));
    }
    return batch;
  }

  /// Only the batch that is due can be extracted, so one thread delivers at a time, and the others
  /// need not wait for it.
  void deliver(std::size_t number, std::vector<Delivery> deliveries) {
    std::unique_lock lock(output_mutex_);
    waiting_.emplace(number, std::move(deliveries));
    while (auto due = waiting_.extract(delivered_)) {
      bool goes_on = !has_ended_;
      lock.unlock();
      for (const Delivery& delivery : due.mapped()) goes_on = goes_on && delivery();
      due = {};
      lock.lock();
      has_ended_ |= !goes_on;
      ++delivered_;
      has_room_.notify_all();
    }
  }

  std::mutex input_mutex_;  ///< Guards the next three.
  std::function<std::optional<Item>()> next_;
  std::size_t batch_size_;
  std::size_t taken_ = 0;

  std::mutex output_mutex_;  ///< Guards the rest.
  std::condition_variable has_room_;
  std::map<std::size_t, std::vector<Delivery>> waiting_;
  std::size_t delivered_ = 0;
  bool has_ended_ = false;
};

}  // namespace outflank
