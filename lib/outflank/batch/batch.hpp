#pragma once

// What the jobs on many games have in common. A job works on several threads, and gives its results
// in the order of the input. They are the same for any number of threads.

#include <atomic>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "outflank/records/read.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// Takes the results of a job. It may be called on any thread, but never on two at once. If it
/// throws, the job ends with that exception.
template <typename Result>
using Receiver = std::function<void(Result&&)>;

/// Lets a long job go on after a break, or be shared among machines. Only the searches are kept, so
/// a job that goes on still gives all its results, from the first.
struct CheckpointOptions {
  std::filesystem::path file;  ///< To go on from, and to add to. It is made if it does not exist.
  int shard = 1;               ///< Games are dealt to the shards in turn, and only this one works.
  int shard_count = 1;
  /// In place of the three above: the finished checkpoints of all shards, or folders of them.
  std::vector<std::filesystem::path> merge;
  /// Required: the job and its options, in the caller's own words. A checkpoint made with other
  /// words, or from other input, is refused.
  std::string job;
};

struct BatchOptions {
  int threads = default_threads();
  SolverOptions solver;  ///< Its `stop` cancels the whole job, which then throws `Interrupted`.
  /// Told how much is done, from 0 to 1, if the size of the input is known. Called as `Receiver`
  /// is.
  std::function<void(double fraction)> on_progress;
  /// Told what a user may like to know, such as that a checkpoint was found.
  std::function<void(const std::string& sentence)> on_notice;
  /// If it is set, readable games that it refuses are passed over. Several threads call it at once.
  std::function<bool(const Game&)> wants;
  CheckpointOptions checkpoint;
};

}  // namespace outflank
