#include "outflank/batch/checkpoint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/serialization/version.hpp>
#include <stdexcept>

#include "outflank/records/input/name_files.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/store/kept_file.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank {
namespace {

constexpr KeptFormat checkpoint_format = {"checkpoint", 3};

/// The first entry of a checkpoint.
struct StoredJob {
  std::string signature;
  std::string input_digest;
  unsigned shard = 0;
  unsigned shard_count = 1;

  void serialize(auto& archive, unsigned /*version*/) {
    transfer(archive, signature, input_digest, shard, shard_count);
  }
};

/// Each later one.
struct StoredResult {
  std::int64_t number = 0;
  std::string result;
  std::int64_t subject = 0;  ///< Since format 2.
  std::int64_t weights = 0;  ///< Their checksum. Since format 3.

  void serialize(auto& archive, unsigned version) {
    transfer(archive, number, result);
    if (version >= 1) transfer(archive, subject);
    if (version >= 2) transfer(archive, weights);
  }
};

/// As a number, it marks the end of a whole run.
constexpr std::int64_t finished_mark = -1;

std::int64_t own_weights() {
  return static_cast<std::int64_t>(tuned::built_in_weights_id());
}

template <typename Stored>
std::optional<Stored> next_entry(JournalReader& reader) {
  const std::optional<std::string> bytes = reader.next();
  if (!bytes) return std::nullopt;
  return unpack_kept<Stored>(checkpoint_format, *bytes, reader.name(), std::identity());
}

}  // namespace
}  // namespace outflank

BOOST_CLASS_VERSION(outflank::StoredResult, 2)

namespace outflank {

Checkpoint::Checkpoint(const BatchOptions& options, GameReader* games)
    : notify_(options.on_notice ? options.on_notice : [](const std::string&) {}),
      signature_(options.checkpoint.job),
      shard_(options.checkpoint.shard - 1),
      shard_count_(options.checkpoint.shard_count) {
  const std::filesystem::path& file = options.checkpoint.file;
  if (shard_ >= shard_count_ || shard_count_ > max_shards)
    throw std::invalid_argument(fmt::format(
        "there may be up to {} shards, and they are numbered from 1 to their count", max_shards));
  if (file.empty() && options.checkpoint.merge.empty()) return;
  if (signature_.empty()) throw std::invalid_argument("a checkpoint needs words for its job");
  if (games != nullptr && games->reads(file))
    throw std::invalid_argument(file.string() + " is an input; give the checkpoint another name");
  if (games != nullptr) input_digest_ = games->checksum();
  if (options.checkpoint.merge.empty()) {
    resume(file);
  } else {
    merge(options.checkpoint.merge);
  }
}

Checkpoint::Contents Checkpoint::add_source(const std::filesystem::path& path) {
  JournalReader reader(checkpoint_format, path);
  const StoredJob job = next_entry<StoredJob>(reader).value();
  if (job.signature != signature_)
    throw KeptFileError(
        fmt::format("{} is the checkpoint of \"{}\", but this run is \"{}\"; use the same options, "
                    "or another checkpoint",
                    path.string(), job.signature, signature_));
  if (job.input_digest != input_digest_)
    throw KeptFileError(
        path.string() +
        " is the checkpoint of other input; give the same games as before, or another checkpoint");
  if (job.shard >= job.shard_count || job.shard_count > max_shards)
    throw KeptFileError(path.string() + " is damaged: its shard number is impossible");

  Contents contents{job.shard, job.shard_count};
  std::vector<std::uint64_t> starts = {reader.bytes_read()};
  std::int64_t last = finished_mark;
  for (;;) {
    contents.bytes = reader.bytes_read();
    const auto entry = next_entry<StoredResult>(reader);
    if (!entry) break;
    const bool is_mark = entry->number == finished_mark;
    if (!is_mark && (contents.is_finished || entry->number <= last))
      starts.push_back(contents.bytes);
    contents.is_finished = is_mark;
    contents.entries += is_mark || starts.size() > 1 ? 0 : 1;
    last = entry->number;
  }

  std::vector<Source>& sources = sources_[job.shard];
  if (!sources.empty())
    throw KeptFileError(fmt::format("{} and {} are both shard {}; leave one out",
                                    sources.front().reader.name(), path.string(), job.shard + 1));
  for (std::size_t i = 0; i < starts.size(); ++i) {
    Source& source = sources.emplace_back(Source{JournalReader(checkpoint_format, path)});
    source.reader.restrict_to(starts[i], i + 1 < starts.size() ? starts[i + 1] : contents.bytes);
    source.advance();
  }
  source_count_ = job.shard_count;
  return contents;
}

void Checkpoint::resume(const std::filesystem::path& path) {
  if (std::error_code none; !exists(path) || file_size(path, none) == 0) {
    write_file(path, pack_kept(checkpoint_format,
                               StoredJob{signature_, input_digest_, shard_, shard_count_}));
  }
  writer_.emplace(path);
  const Contents contents = add_source(path);
  if (contents.shard != shard_ || contents.shard_count != shard_count_)
    throw KeptFileError(fmt::format("{} is the checkpoint of shard {}/{}; each shard needs its own",
                                    path.string(), contents.shard + 1, contents.shard_count));
  writer_->keep_only(contents.bytes);
  is_finished_ = contents.is_finished;
  if (contents.entries > 0)
    notify_(fmt::format("going on from {}, which has {}", path.string(),
                        counted(contents.entries, "result")));
}

void Checkpoint::merge(const std::vector<std::filesystem::path>& names) {
  std::vector<std::filesystem::path> paths;
  for (const std::filesystem::path& name : names) {
    std::error_code error;
    const auto found = std::filesystem::is_directory(name)
                           ? entries_of(name, error)
                           : std::vector<std::filesystem::path>{name};
    if (found.empty()) throw KeptFileError("the folder " + name.string() + " holds no checkpoint");
    paths.insert(paths.end(), found.begin(), found.end());
  }
  std::optional<unsigned> count;
  for (const std::filesystem::path& path : paths) {
    const Contents contents = add_source(path);
    const std::string shard =
        fmt::format("{}, shard {}/{},", path.string(), contents.shard + 1, contents.shard_count);
    if (contents.shard_count != count.value_or(contents.shard_count))
      throw KeptFileError(
          fmt::format("{} does not belong with the others, which are of {} shards", shard, *count));
    if (!contents.is_finished) throw KeptFileError(shard + " is unfinished: run its command again");
    count = contents.shard_count;
  }
  std::vector<std::uint64_t> missing;
  for (std::uint64_t shard = 0; shard < source_count_; ++shard) {
    if (!sources_.contains(shard)) missing.push_back(shard + 1);
  }
  if (!missing.empty())
    throw KeptFileError(
        fmt::format("of {} shards, these are missing: {}; run them before you merge", source_count_,
                    fmt::join(missing, ", ")));
}

void Checkpoint::Source::advance() {
  std::optional<StoredResult> entry = next_entry<StoredResult>(reader);
  number.reset();
  if (!entry || entry->number == finished_mark) return;
  number = entry->number;
  result = std::move(entry->result);
  subject = entry->subject;
  weights = entry->weights;
}

CheckpointEntry Checkpoint::recall(std::uint64_t number) {
  CheckpointEntry entry{.is_kept = writer_.has_value()};
  const auto found = sources_.find(number % source_count_);
  if (found == sources_.end()) return entry;
  for (Source& source : found->second) {
    while (source.number && source.number < number) source.advance();
    if (source.number != number) continue;
    entry.earlier = std::move(source.result);
    entry.subject = source.subject;
    entry.has_other_weights = source.weights != own_weights();
  }
  return entry;
}

void Checkpoint::keep(std::uint64_t number, const CheckpointEntry& entry) {
  revised_ += entry.is_revised ? 1 : 0;
  if (!entry.fresh) return;
  const StoredResult stored = {static_cast<std::int64_t>(number), *entry.fresh, entry.subject,
                               own_weights()};
  writer_.value().append(pack_kept(checkpoint_format, stored));
  is_finished_ = false;
}

void Checkpoint::finish() {
  if (revised_ > 0)
    notify_(fmt::format("made {} again, because this version of Outflank estimates differently",
                        counted(revised_, "result")));
  if (writer_ && !is_finished_)
    writer_->append(pack_kept(checkpoint_format, StoredResult{finished_mark}));
}

}  // namespace outflank
