#pragma once

// Long jobs. A tool's work on a record has two parts: a search, which is slow, and the output,
// which is quick and in order. A checkpoint keeps what the searches found. So a run that goes on
// from one, or merges those of shards, just makes all its output again, and it is that of an
// unbroken run.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "outflank/store/journal.hpp"

namespace outflank::cli {

struct JobOptions {
  std::string checkpoint;
  std::string shard;
  std::vector<std::string> merge;
  /// The tool and those of its options that bear on the results.
  std::function<std::string()> signature;

  void declare(Command& command);
};

/// What the search found for one record, in this run or an earlier one.
struct Memo {
  bool is_wanted = false;  ///< There is a checkpoint to add to.
  std::optional<std::string> earlier;
  std::optional<std::string> fresh;
  std::int64_t subject = 0;  ///< A hash of the record; 0 if there is none.
  bool has_other_weights =
      false;                ///< `earlier` was found with another network than the built-in one.
  bool is_revised = false;  ///< So it was made again.

  /// Drops an earlier result unless it is known to be about `record`. The same bytes may be read
  /// differently by a later version, or with other name files beside them.
  void tie_to(const Record& record);
  void forget_if_other_weights() {
    if (has_other_weights) earlier.reset();
  }
};

class Job {
public:
  /// `extra` joins the signature. Throws if a checkpoint is damaged or belongs to another job, or
  /// if a shard to merge is missing or unfinished.
  Job(const JobOptions& options, Console& console, std::string_view extra = "");

  /// Records are numbered from 0 across all inputs, and dealt to the shards in turn.
  bool owns(std::uint64_t number) const { return number % shard_count_ == shard_; }
  /// Call each of these two in rising order of the numbers.
  Memo recall(std::uint64_t number);
  void keep(std::uint64_t number, const Memo& memo);
  /// Marks the checkpoint as that of a whole run, and says how much of it had to be made again.
  void finish();

private:
  /// Entries of a checkpoint with rising numbers. A run that finds results to make again adds them
  /// at the end, so a checkpoint may hold several such series, and the later ones prevail.
  struct Source {
    JournalReader reader;
    std::optional<std::uint64_t> number;  ///< Of the entry at hand; none after the last.
    std::string result;
    std::int64_t subject = 0;
    std::int64_t weights = 0;

    void advance();
  };
  struct Survey {
    unsigned shard;
    unsigned shard_count;
    std::uint64_t entries = 0;
    std::uint64_t bytes = 0;
    bool is_finished = false;
  };

  /// Reads a checkpoint through, and makes it one of the sources.
  Survey adopt(const std::filesystem::path& path);
  void resume(const std::filesystem::path& path);
  void merge(const std::vector<std::string>& names);

  Console& console_;
  std::string signature_;
  std::string input_digest_;
  unsigned shard_ = 0;
  unsigned shard_count_ = 1;
  std::map<std::uint64_t, std::vector<Source>> sources_;  ///< By shard.
  std::uint64_t source_count_ = 1;
  std::optional<JournalWriter> writer_;
  bool is_finished_ = false;
  std::uint64_t revised_ = 0;  ///< Results that were made again for today's weights.
};

}  // namespace outflank::cli
