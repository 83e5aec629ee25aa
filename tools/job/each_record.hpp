#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/player_filter.hpp"
#include "job/job.hpp"
#include "job/ordered_work.hpp"
#include "outflank/puzzles/generator.hpp"

namespace outflank::cli {

/// For work without a search.
inline constexpr std::size_t quick_batch = 256;

struct RecordWork {
  /// Called on any thread. What it returns is called in input order, one at a time.
  std::function<Delivery(Record&&, Solver&, Memo&)> process;
  /// Records that a thread takes at once.
  std::size_t batch_size = 1;
  Job* job = nullptr;
  PlayerFilter* players = nullptr;  ///< Readable games that it does not admit are passed over.
  /// In place of `process`, for the records of other shards. It may be empty, or return that.
  std::function<Delivery(Record&&)> pass_by;
};

/// Works through the records on all threads, and shows the progress.
void for_each_record(Console& console, const WorkOptions& options, const RecordWork& work);

struct AttemptWork {
  Wish wish;
  int count;  ///< For the sieve to admit.
  std::function<Delivery(GeneratedPosition&&, Solver&, Memo&)> process;
  Job* job = nullptr;
};

/// Generates positions on all threads, and has each processed, until `sieve` has admitted enough or
/// is exhausted, which is reported as a fault. Throws if the wish is plainly impossible.
void for_each_attempt(Console& console, const WorkOptions& options, Sieve& sieve,
                      const AttemptWork& work);

/// Reports `fault`, if it is not empty, and prints `text`.
Delivery printing(Console& console, std::string text, std::string fault = "");

}  // namespace outflank::cli
