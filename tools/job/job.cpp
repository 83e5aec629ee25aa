#include "job/job.hpp"

#include <fmt/format.h>

#include <boost/serialization/version.hpp>
#include <stdexcept>

#include "outflank/records/input/companions.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/store/kept_file.hpp"
#include "outflank/validate/ledger.hpp"

namespace outflank::cli {
namespace {

constexpr KeptFormat checkpoint_format = {"checkpoint", 3};
constexpr int most_shards = 1000;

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
  std::int64_t weights = 0;  ///< The network's checksum. Since format 3.

  void serialize(auto& archive, unsigned version) {
    transfer(archive, number, result);
    if (version >= 1) transfer(archive, subject);
    if (version >= 2) transfer(archive, weights);
  }
};

/// As a number, it marks the end of a whole run.
constexpr std::int64_t finished_mark = -1;

std::int64_t own_weights() {
  return static_cast<std::int64_t>(tuned::built_in_network_id());
}

template <typename Stored>
std::optional<Stored> next_entry(JournalReader& reader) {
  const std::optional<std::string> bytes = reader.next();
  if (!bytes) return std::nullopt;
  return unpack_kept<Stored>(checkpoint_format, *bytes, reader.name(), std::identity());
}

}  // namespace
}  // namespace outflank::cli

BOOST_CLASS_VERSION(outflank::cli::StoredResult, 2)

namespace outflank::cli {

void Memo::tie_to(const Record& record) {
  if (!is_wanted && !earlier) return;
  const Fingerprint fingerprint(record);
  const std::uint64_t discs = record.game.result.black_discs.value_or(max_squares + 1);
  const auto own = static_cast<std::int64_t>(fingerprint.play.value_or(Fingerprint::Hash{})[0] ^
                                             fingerprint.players ^ discs << 32);
  if (subject != own) earlier.reset();
  subject = own;
}

void JobOptions::declare(Command& command) {
  command.group(std::string(Command::long_jobs));
  command.text("--checkpoint", "FILE", checkpoint,
               "Keep the work in FILE, and go on from it after a break");
  command.text("--shard", "K/N", shard, "Do only the Kth of N shares of the input");
  command.texts(
      "--merge", "PATH", merge,
      "Combine the checkpoints of all shards: a folder of them, or each with its own --merge");
  for (const char* other : {"--checkpoint", "--shard"}) command.exclude("--merge", other);
  signature = command.signature();
}

Job::Job(const JobOptions& options, Console& console, std::string_view extra) : console_(console) {
  if (!options.shard.empty()) {
    const std::vector<std::string_view> parts = split(options.shard, "/");
    const int which = parts.size() == 2 ? parse_int(parts[0]).value_or(0) : 0;
    const int count = parts.size() == 2 ? parse_int(parts[1]).value_or(0) : 0;
    if (which < 1 || which > count || count > most_shards)
      throw std::invalid_argument(
          fmt::format("--shard: {} is not K/N, with K from 1 to N and N up to {}",
                      in_quotes(options.shard), most_shards));
    shard_ = which - 1;
    shard_count_ = count;
  }
  if (options.checkpoint.empty() && options.merge.empty()) return;
  signature_ = options.signature().append(extra);
  if (console.has_inputs()) input_digest_ = console.inputs().digest();
  if (options.merge.empty()) {
    resume(options.checkpoint);
  } else {
    merge(options.merge);
  }
}

Job::Survey Job::adopt(const std::filesystem::path& path) {
  JournalReader reader(checkpoint_format, path);
  const StoredJob job = next_entry<StoredJob>(reader).value();
  if (job.signature != signature_)
    throw KeptFileError(fmt::format("{} is the checkpoint of \"{}\", and this is \"{}\"",
                                    path.string(), job.signature, signature_));
  if (job.input_digest != input_digest_)
    throw KeptFileError(path.string() + " is the checkpoint of other input");
  if (job.shard >= job.shard_count || job.shard_count > most_shards)
    throw KeptFileError(path.string() + " is damaged: it is of no shard");

  Survey survey{job.shard, job.shard_count};
  std::vector<std::uint64_t> starts = {reader.bytes_read()};
  std::int64_t last = finished_mark;
  for (;;) {
    survey.bytes = reader.bytes_read();
    const auto entry = next_entry<StoredResult>(reader);
    if (!entry) break;
    const bool is_mark = entry->number == finished_mark;
    if (!is_mark && (survey.is_finished || entry->number <= last)) starts.push_back(survey.bytes);
    survey.is_finished = is_mark;
    survey.entries += is_mark || starts.size() > 1 ? 0 : 1;
    last = entry->number;
  }

  std::vector<Source>& sources = sources_[job.shard];
  if (!sources.empty())
    throw KeptFileError(fmt::format("{} and {} are both shard {}", sources.front().reader.name(),
                                    path.string(), job.shard + 1));
  for (std::size_t i = 0; i < starts.size(); ++i) {
    Source& source = sources.emplace_back(Source{JournalReader(checkpoint_format, path)});
    source.reader.restrict_to(starts[i], i + 1 < starts.size() ? starts[i + 1] : survey.bytes);
    source.advance();
  }
  source_count_ = job.shard_count;
  return survey;
}

void Job::resume(const std::filesystem::path& path) {
  console_.check_not_output(path);
  if (console_.has_inputs() && console_.inputs().reads(path))
    throw std::invalid_argument(path.string() + " is an input, and cannot be the checkpoint too");
  if (std::error_code none; !exists(path) || file_size(path, none) == 0) {
    write_file(path, pack_kept(checkpoint_format,
                               StoredJob{signature_, input_digest_, shard_, shard_count_}));
  }
  writer_.emplace(path);
  const Survey survey = adopt(path);
  if (survey.shard != shard_ || survey.shard_count != shard_count_)
    throw KeptFileError(fmt::format("{} is the checkpoint of shard {}/{}", path.string(),
                                    survey.shard + 1, survey.shard_count));
  writer_->keep_only(survey.bytes);
  is_finished_ = survey.is_finished;
  if (survey.entries > 0)
    console_.remark(fmt::format("going on from {}, which has {}", path.string(),
                                render::counted(survey.entries, "result")));
}

void Job::merge(const std::vector<std::string>& names) {
  std::vector<std::filesystem::path> paths;
  for (const std::string& name : names) {
    std::error_code error;
    const auto found = std::filesystem::is_directory(name)
                           ? entries_of(name, error)
                           : std::vector<std::filesystem::path>{name};
    if (found.empty()) throw KeptFileError(name + " holds no checkpoint");
    paths.insert(paths.end(), found.begin(), found.end());
  }
  std::optional<unsigned> count;
  for (const std::filesystem::path& path : paths) {
    console_.check_not_output(path);
    const Survey survey = adopt(path);
    const std::string shard =
        fmt::format("{}, shard {}/{},", path.string(), survey.shard + 1, survey.shard_count);
    if (survey.shard_count != count.value_or(survey.shard_count))
      throw KeptFileError(fmt::format("{} is not one of {}", shard, *count));
    if (!survey.is_finished) throw KeptFileError(shard + " is unfinished: run its command again");
    count = survey.shard_count;
  }
  std::vector<std::uint64_t> missing;
  for (std::uint64_t shard = 0; shard < source_count_; ++shard) {
    if (!sources_.contains(shard)) missing.push_back(shard + 1);
  }
  if (!missing.empty())
    throw KeptFileError(fmt::format("of {} shards, these are missing: {}", source_count_,
                                    fmt::join(missing, ", ")));
}

void Job::Source::advance() {
  std::optional<StoredResult> entry = next_entry<StoredResult>(reader);
  number.reset();
  if (!entry || entry->number == finished_mark) return;
  number = entry->number;
  result = std::move(entry->result);
  subject = entry->subject;
  weights = entry->weights;
}

Memo Job::recall(std::uint64_t number) {
  Memo memo{.is_wanted = writer_.has_value()};
  const auto found = sources_.find(number % source_count_);
  if (found == sources_.end()) return memo;
  for (Source& source : found->second) {
    while (source.number && source.number < number) source.advance();
    if (source.number != number) continue;
    memo.earlier = std::move(source.result);
    memo.subject = source.subject;
    memo.has_other_weights = source.weights != own_weights();
  }
  return memo;
}

void Job::keep(std::uint64_t number, const Memo& memo) {
  revised_ += memo.is_revised ? 1 : 0;
  if (!memo.fresh) return;
  const StoredResult entry = {static_cast<std::int64_t>(number), *memo.fresh, memo.subject,
                              own_weights()};
  writer_.value().append(pack_kept(checkpoint_format, entry));
  is_finished_ = false;
}

void Job::finish() {
  if (revised_ > 0)
    console_.remark(
        fmt::format("made {} again for today's evaluation", render::counted(revised_, "result")));
  if (writer_ && !is_finished_)
    writer_->append(pack_kept(checkpoint_format, StoredResult{finished_mark}));
}

}  // namespace outflank::cli
