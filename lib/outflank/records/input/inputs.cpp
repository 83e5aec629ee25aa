#include "outflank/records/input/inputs.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "outflank/records/input/companions.hpp"
#include "outflank/records/input/unpacking.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

namespace fs = std::filesystem;

/// A mistyped file name must be reported as that, so it may not look like one.
bool is_typed_record(const std::string& argument) {
  const std::size_t dot = argument.rfind('.');
  const bool has_extension = dot != std::string::npos && argument.size() - dot <= 5 &&
                             argument.size() - dot > 1 && is_letter(argument.back());
  if (has_extension ||
      (contains(argument, '/') && !contains(argument, "://") && !contains(argument, "1/2")))
    return false;
  if (contains(argument, "://")) return true;
  ByteStream bytes = ByteStream::of_text(argument);
  const auto first = read_records(bytes, "", {}).next();
  return first && first->origin.line;
}

/// Moves that were typed with spaces and without quotes come as one argument each.
std::vector<std::string> with_moves_joined(const std::vector<std::string>& arguments) {
  std::vector<std::string> joined;
  bool follows_move = false;
  for (const std::string& argument : arguments) {
    const std::string word = argument.substr(0, argument.find_last_not_of(",;") + 1);
    const bool is_numbering = word.ends_with('.') && parse_int(word.substr(0, word.size() - 1));
    const bool is_slip = follows_move && word.size() <= 3 && std::ranges::any_of(word, is_digit);
    std::error_code none;
    const bool is_move =
        (parse_move(word) || is_numbering || is_slip) && !fs::exists(argument, none);
    if (std::exchange(follows_move, is_move) && is_move) {
      joined.back() += ' ' + argument;
    } else {
      joined.push_back(argument);
    }
  }
  return joined;
}

}  // namespace

Inputs::Inputs(const std::vector<std::string>& arguments, Rules rules, const Format* format,
               OnUnopened on_unopened)
    : rules_(rules), format_(format), on_unopened_(std::move(on_unopened)), records_(read_all()) {
  if (arguments.empty()) add("-");
  for (const std::string& argument : with_moves_joined(arguments)) add(argument);
  for (const Source& source : sources_) {
    total_bytes_ =
        total_bytes_ && source.bytes ? std::optional(*total_bytes_ + *source.bytes) : std::nullopt;
  }
}

void Inputs::add(const std::string& argument) {
  std::error_code error;
  const fs::file_status status = fs::status(argument, error);
  if (argument == "-") {
    sources_.push_back({Source::Kind::standard_input, "<stdin>"});
  } else if (fs::is_directory(status)) {
    const std::size_t before = sources_.size();
    std::vector<fs::path> visited;
    add_folder(argument, visited);
    if (sources_.size() == before) on_unopened_(argument, "the folder holds no files");
  } else if (fs::exists(status)) {
    const std::uintmax_t bytes = fs::file_size(argument, error);
    sources_.push_back(
        {Source::Kind::file, argument, error ? std::nullopt : std::optional<std::uint64_t>(bytes)});
  } else if (is_typed_record(argument)) {
    sources_.push_back({Source::Kind::typed, argument, argument.size()});
  } else {
    on_unopened_(argument, error.message());
  }
}

void Inputs::add_folder(const fs::path& folder, std::vector<fs::path>& visited) {
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  if (std::ranges::count(visited, real) != 0) return;  // A link has led back.
  visited.push_back(real);
  const std::vector<fs::path> entries = entries_of(folder, error);
  if (error) on_unopened_(folder.string(), error.message());
  for (const fs::path& entry : entries) {
    const fs::file_status status = fs::status(entry, error);
    if (error) {
      on_unopened_(entry.string(), error.message());
    } else if (fs::is_directory(status)) {
      add_folder(entry, visited);
    } else if (fs::is_regular_file(status)) {
      const std::uintmax_t bytes = fs::file_size(entry, error);
      sources_.push_back({Source::Kind::file, entry.string(), error ? 0 : bytes});
    }
  }
}

std::optional<ByteStream> Inputs::open(const Source& source) const {
  if (source.contents) return ByteStream::of_text(*source.contents);
  if (source.kind == Source::Kind::standard_input) return ByteStream::of_standard_input();
  if (source.kind == Source::Kind::typed) return ByteStream::of_text(source.name);
  try {
    return ByteStream::of_file(source.name);
  } catch (const std::runtime_error& error) {
    on_unopened_(source.name, error.what());
  }
  return std::nullopt;
}

std::optional<std::string> Inputs::companion_of(const fs::path& file, std::string_view extension) {
  std::error_code ignored;
  const auto chosen = choose_companion(
      file, extension, entries_of(file.has_parent_path() ? file.parent_path() : ".", ignored));
  if (!chosen) return std::nullopt;
  companions_.insert(*chosen);
  try {
    return read_companion(ByteStream::of_file(*chosen));
  } catch (const std::runtime_error& error) {
    on_unopened_(chosen->string(), error.what());
    return std::nullopt;
  }
}

Records Inputs::read_all() {
  std::uint64_t bytes_before = 0;
  for (const Source& source : sources_) {
    if (std::optional<ByteStream> bytes = open(source)) {
      has_opened_any_ = true;
      ReadContext context{rules_};
      Reopen reopen;
      if (source.kind == Source::Kind::file)
        context.companion = std::bind_front(&Inputs::companion_of, this, source.name);
      if (source.kind == Source::Kind::file && source.bytes)
        reopen = std::bind_front(ByteStream::of_file, source.name);
      const std::string name = source.kind == Source::Kind::typed ? "<argument>" : source.name;
      Records records = read_unpacked(*bytes, name, context, format_, reopen);
      while (auto record = records.next()) {
        bytes_read_ = bytes_before + bytes->consumed();
        co_yield std::move(*record);
      }
    }
    bytes_before += source.bytes.value_or(0);
  }
}

std::optional<double> Inputs::fraction_read() const {
  if (total_bytes_.value_or(0) == 0) return std::nullopt;
  return std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(*total_bytes_));
}

std::string Inputs::digest() {
  constexpr std::size_t hashed_bytes = std::size_t{1} << 16;
  std::uint64_t hash = 0;
  for (Source& source : sources_) {
    std::optional<ByteStream> bytes = open(source);
    if (!source.bytes) source.contents.emplace();
    for (std::string_view block; bytes && !(block = bytes->peek(hashed_bytes)).empty();
         bytes->skip(block.size())) {
      hash = XXH3_64bits_withSeed(block.data(), block.size(), hash);
      if (source.contents) *source.contents += block;
    }
  }
  return fmt::format("{:016x}", hash);
}

bool Inputs::reads_standard_input() const {
  return std::ranges::count(sources_, Source::Kind::standard_input, &Source::kind) != 0;
}

bool Inputs::reads(const fs::path& path) const {
  const auto is_same = [&](const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(other, path, ignored);
  };
  return std::ranges::any_of(companions_, is_same) ||
         std::ranges::any_of(sources_, [&](const Source& source) {
           return is_same(source.kind == Source::Kind::standard_input ? "/dev/stdin" : source.name);
         });
}

}  // namespace outflank
