#pragma once

// The loop that every job is built on: threads, order, progress, cancelling and the checkpoint.

#include <cstddef>
#include <cstdint>
#include <functional>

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

/// Hands `result` to `receive` when its turn has come.
template <typename Result>
Delivery delivering(const Receiver<Result>& receive, Result result) {
  return [&receive, result = std::move(result)]() mutable {
    receive(std::move(result));
    return true;
  };
}

}  // namespace outflank
