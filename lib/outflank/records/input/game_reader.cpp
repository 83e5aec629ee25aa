#define XXH_INLINE_ALL
#include <xxhash.h>

#include <set>
#include <span>

#include "outflank/records/format.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/input/unpacking.hpp"
#include "outflank/records/input/unsupported.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

namespace fs = std::filesystem;

bool is_among(const fs::path& path, const auto& files) {
  std::error_code missing;
  return std::ranges::any_of(
      files, [&](const fs::path& other) { return fs::equivalent(other, path, missing); });
}

/// Whether a file that was found in a folder is there because a run on that folder wrote it.
bool is_result_of_a_run(const fs::path& file, const ReadOptions& options) try {
  ByteStream bytes = ByteStream::of_file(file);
  const std::string_view head = bytes.peek(ByteStream::head_bytes);
  return head.starts_with("OUTFLANKcheckpoint") ||
         ((is_kept_file(head) || is_report(head)) && is_among(file, options.outputs));
} catch (const std::runtime_error&) {
  return false;  // It is reported when its turn comes.
}

}  // namespace

class GameReader::Sources {
public:
  Sources(const std::vector<Input>& inputs, ReadOptions options) : options_(std::move(options)) {
    if (find_format(options_.format) == nullptr && !options_.format.empty())
      throw std::invalid_argument("there is no format called " + in_quotes(options_.format));
    ByteStream nothing = ByteStream::of_text("");
    decoded(nothing, options_.encoding);  // Throws for an unknown one.
    for (const Input& input : inputs) add(input);
    for (const Source& source : sources_) {
      if (total_bytes_)
        total_bytes_ = source.bytes ? std::optional(*total_bytes_ + *source.bytes) : std::nullopt;
    }
  }

private:
  friend class GameReader;

  struct Source {
    Input input;
    std::optional<std::uint64_t> bytes;   ///< None for what can be read only once.
    std::optional<std::string> contents;  ///< Of such a source, after `hold_pipes`.
    std::string folder;  ///< The name of the input, if that is a folder with this file in it.

    const fs::path* path() const { return std::get_if<fs::path>(&input.source); }
  };

  void add(const Input& input) {
    const auto* path = std::get_if<fs::path>(&input.source);
    if (path == nullptr) {
      const auto* text = std::get_if<std::string>(&input.source);
      sources_.push_back({input, text != nullptr ? std::optional(text->size()) : std::nullopt});
    } else if (std::error_code error; !fs::exists(fs::status(*path, error))) {
      cannot_open(input.name, error.message());
    } else if (fs::is_directory(*path)) {
      const std::size_t before = sources_.size();
      std::set<fs::path> visited;
      add_folder(*path, visited);
      if (sources_.size() == before) cannot_open(input.name, "the folder holds no files of games");
      for (Source& source : std::span(sources_).subspan(before)) source.folder = input.name;
    } else {
      const std::uint64_t bytes = fs::file_size(*path, error);
      sources_.push_back({input, error ? std::nullopt : std::optional(bytes)});
    }
  }

  void add_folder(const fs::path& folder, std::set<fs::path>& visited) {
    std::error_code error;
    if (!visited.insert(fs::canonical(folder, error)).second) return;  // A link has led back.
    const std::vector<fs::path> entries = entries_of(folder, error);
    if (error) cannot_open(folder.string(), error.message());
    for (const fs::path& entry : entries) {
      const fs::file_status status = fs::status(entry, error);
      if (fs::is_directory(status)) {
        add_folder(entry, visited);
      } else if (error || (fs::is_regular_file(status) && !is_result_of_a_run(entry, options_) &&
                           !is_among(entry, options_.passed_over))) {
        add(Input::file(entry));
      }
    }
  }

  void cannot_open(const std::string& name, const std::string& cause) const {
    if (!options_.on_unopened)
      throw std::runtime_error(fmt::format("cannot open {}: {}", name, cause));
    options_.on_unopened(name, cause);
  }

  std::optional<ByteStream> open(const Source& source) const {
    const auto& from = source.input.source;
    if (source.contents) return ByteStream::of_text(*source.contents);
    if (const auto* text = std::get_if<std::string>(&from)) return ByteStream::of_text(*text);
    if (const auto* stream = std::get_if<std::istream*>(&from))
      return ByteStream::of_stream(**stream);
    try {
      return ByteStream::of_file(*source.path());
    } catch (const std::runtime_error& error) {
      cannot_open(source.input.name, error.what());
      return std::nullopt;
    }
  }

  /// Takes into memory what can be read only once.
  void hold_pipes() {
    for (Source& source : sources_) {
      if (auto bytes = source.bytes || source.contents ? std::nullopt : open(source))
        source.contents = bytes->take_all();
    }
  }

  std::optional<std::string> companion_of(const fs::path& file, std::string_view extension) {
    const auto [folder, is_new] =
        name_files_.try_emplace(file.has_parent_path() ? file.parent_path() : ".");
    if (std::error_code ignored; is_new) {
      for (const fs::path& entry : entries_of(folder->first, ignored)) folder->second.add(entry);
    }
    const auto chosen = folder->second.find(file, extension);
    if (!chosen) return std::nullopt;
    companions_.insert(*chosen);
    try {
      ByteStream bytes = ByteStream::of_file(*chosen);
      return read_name_file(bytes);
    } catch (const std::runtime_error& error) {
      cannot_open(chosen->string(), error.what());
      return std::nullopt;
    }
  }

  /// Texts that are given together are like the files of one folder.
  std::optional<std::string> companion_among_texts(const std::string& name,
                                                   std::string_view extension) const {
    NameFiles files;
    for (const Source& source : sources_) files.add(source.input.name);
    const auto chosen = files.find(name, extension);
    for (const Source& source : sources_) {
      const auto* text = std::get_if<std::string>(&source.input.source);
      if (text == nullptr || source.input.name != chosen) continue;
      ByteStream bytes = ByteStream::of_text(*text);
      return read_name_file(bytes);
    }
    return std::nullopt;
  }

  Records read_all() {
    std::uint64_t bytes_before = 0;
    for (const Source& source : sources_) {
      if (std::optional<ByteStream> bytes = open(source)) {
        ReadContext context{options_, source.input.name, !source.folder.empty()};
        if (const fs::path* path = source.path())
          context.companion = std::bind_front(&Sources::companion_of, this, *path);
        if (std::holds_alternative<std::string>(source.input.source))
          context.companion =
              std::bind_front(&Sources::companion_among_texts, this, source.input.name);
        Records records = read_records(*bytes, context);
        while (auto record = records.next()) {
          bytes_read_ = bytes_before + bytes->consumed();
          if (++records_read_ < options_.only_game.value_or(0)) continue;
          co_yield std::move(*record);
          if (options_.only_game) co_return;
        }
      }
      bytes_before += source.bytes.value_or(0);
    }
    if (records_read_ == 0 && !sources_.empty() && !sources_.front().folder.empty())
      cannot_open(sources_.front().folder, "the folder holds no files of games");
  }

  ReadOptions options_;
  std::vector<Source> sources_;
  std::map<fs::path, NameFiles> name_files_;  ///< By folder.
  std::set<fs::path> companions_;
  std::optional<std::uint64_t> total_bytes_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::int64_t records_read_ = 0;
  std::optional<Records> records_;
};

GameReader::GameReader(const std::vector<Input>& inputs, ReadOptions options)
    : sources_(std::make_unique<Sources>(inputs, std::move(options))) {}

GameReader::~GameReader() = default;

std::optional<Record> GameReader::next() {
  if (!sources_->records_) return sources_->records_.emplace(sources_->read_all()).next();
  return sources_->records_->next();
}

void GameReader::look_ahead(const std::function<void(const Record&)>& look) {
  sources_->hold_pipes();
  for (Records records = sources_->read_all(); const auto record = records.next();) look(*record);
  sources_->records_read_ = 0;
  sources_->options_.on_notice = nullptr;
  sources_->options_.on_unopened = [](const std::string& /*name*/, const std::string& /*cause*/) {};
}

std::int64_t GameReader::records_read() const {
  return sources_->records_read_;
}

std::optional<double> GameReader::fraction_read() const {
  const auto total = static_cast<double>(sources_->total_bytes_.value_or(0));
  if (total == 0) return std::nullopt;
  return std::min(1.0, static_cast<double>(sources_->bytes_read_) / total);
}

bool GameReader::reads(const fs::path& path) const {
  return is_among(path, sources_->companions_) ||
         std::ranges::any_of(sources_->sources_, [&](const Sources::Source& source) {
           return source.path() != nullptr && is_among(path, std::span(source.path(), 1));
         });
}

std::string GameReader::checksum() {
  std::uint64_t hash = 0;
  sources_->hold_pipes();
  for (const Sources::Source& source : sources_->sources_) {
    std::optional<ByteStream> bytes = sources_->open(source);
    for (std::string_view block; bytes && !(block = bytes->peek(ByteStream::block_bytes)).empty();
         bytes->skip(block.size())) {
      hash = XXH3_64bits_withSeed(block.data(), block.size(), hash);
    }
  }
  return fmt::format("{:016x}", hash);
}

}  // namespace outflank
