#pragma once

// A job's work on a record has two parts: a search, which is slow, and the rest, which is quick. A
// checkpoint keeps only what the searches found. So a run that goes on from one, or merges those of
// shards, does the quick part again, and its results are those of an unbroken run.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/batch/stored_result.hpp"
#include "outflank/store/journal.hpp"
#include "outflank/system/growing_file.hpp"

namespace outflank {

inline constexpr int max_shards = 1000;

class Checkpoint {
public:
  /// `games` is null for a job without input. Throws if a checkpoint is damaged or belongs to
  /// another job, or if a shard to merge is missing or unfinished.
  Checkpoint(const BatchOptions& options, GameReader* games);

  /// Records are numbered from 0 across all inputs, and dealt to the shards in turn.
  bool owns(std::uint64_t number) const { return number % shard_count_ == shard_; }
  /// Call each of these two in rising order of the numbers.
  CheckpointEntry recall(std::uint64_t number);
  void keep(std::uint64_t number, const CheckpointEntry& entry);
  /// Marks the checkpoint as that of a whole run.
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
  struct Contents {
    unsigned shard;
    unsigned shard_count;
    std::uint64_t entries = 0;
    std::uint64_t bytes = 0;
    bool is_finished = false;
  };

  /// Reads a checkpoint through, and makes it one of the sources.
  Contents add_source(const std::filesystem::path& path);
  void resume(const std::filesystem::path& path);
  void merge(const std::vector<std::filesystem::path>& names);

  std::function<void(const std::string&)> notify_;
  std::string signature_;
  std::string input_digest_;
  unsigned shard_;  ///< From 0.
  unsigned shard_count_;
  std::map<std::uint64_t, std::vector<Source>> sources_;  ///< By shard.
  std::uint64_t source_count_ = 1;
  std::optional<GrowingFile> writer_;
  bool is_finished_ = false;
  std::uint64_t revised_ = 0;  ///< Results that were made again for today's weights.
};

}  // namespace outflank
