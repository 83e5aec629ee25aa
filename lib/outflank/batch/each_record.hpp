#pragma once

// The loop that every job is built on: threads, order, progress, cancelling and the checkpoint.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/batch/ordered_work.hpp"
#include "outflank/batch/stored_result.hpp"

namespace outflank {

/// How many items a thread should take at once, if they need no search.
inline constexpr std::size_t quick_batch = 256;

struct RecordWork {
  /// Called on any thread. What it returns is called in input order, one at a time.
  std::function<Delivery(Record&&, Solver&, CheckpointEntry&)> process;
  std::size_t batch_size = 1;
  /// In place of `process`, for the records of other shards.
  std::function<Delivery(Record&&)> on_other_shard;
  /// Once it is set, no further record is begun, and those under way stay out of the checkpoint.
  const std::atomic<bool>* wind_down = nullptr;
};
void for_each_record(GameReader& games, const BatchOptions& options, const RecordWork& work);

/// The same for the numbers from 0 up, until a delivery returns false.
void for_each_number(
    const BatchOptions& options, std::size_t batch_size,
    const std::function<Delivery(std::uint64_t, Solver&, CheckpointEntry&)>& process);

/// What `job` makes of each of the `items`, in their order. It runs on all threads. The `options`
/// must name no checkpoint or shard.
template <typename Result, typename Item>
std::vector<Result> map_items(
    const std::vector<Item>& items, const BatchOptions& options,
    const std::type_identity_t<std::function<Result(const Item&, Solver&)>>& job) {
  std::vector<Result> all;
  for_each_number(options, 1,
                  [&](std::uint64_t number, Solver& solver, CheckpointEntry&) -> Delivery {
                    if (number >= items.size()) return [] { return false; };
                    return [&, result = job(items[number], solver)]() mutable {
                      all.push_back(std::move(result));
                      if (options.on_progress)
                        options.on_progress(static_cast<double>(all.size()) /
                                            static_cast<double>(items.size()));
                      return true;
                    };
                  });
  return all;
}

/// Hands `result` to `receive` when its turn has come.
template <typename Result>
Delivery delivering(const Receiver<Result>& receive, Result result) {
  return [&receive, result = std::move(result)]() mutable {
    receive(std::move(result));
    return true;
  };
}

}  // namespace outflank
