#include "outflank/records/format.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outflank/records/formats/csv.hpp"
#include "outflank/records/formats/ggf.hpp"
#include "outflank/records/formats/grid.hpp"
#include "outflank/records/formats/json.hpp"
#include "outflank/records/formats/logistello.hpp"
#include "outflank/records/formats/pgn.hpp"
#include "outflank/records/formats/sensei.hpp"
#include "outflank/records/formats/sgf.hpp"
#include "outflank/records/formats/solitaires.hpp"
#include "outflank/records/formats/transcript.hpp"
#include "outflank/records/formats/wthor.hpp"
#include "outflank/records/formats/zebra.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/unsupported.hpp"

namespace outflank {

/// A format is read either as bytes or as text.
struct Format {
  std::string_view name;
  bool (*recognises)(std::string_view sample);
  Records (*read_bytes)(ByteStream&, const ReadContext&);
  Records (*read_text)(TextStream&, const ReadContext&);
  std::unique_ptr<Writer> (*make_writer)() = nullptr;
  std::string_view extensions;  ///< Of files that are written in it, with spaces between them.
};

namespace {

bool is_text(std::string_view sample) {
  return !contains(sample.substr(0, ByteStream::head_bytes), '\0');
}

template <GameByGame::Write write>
std::unique_ptr<Writer> game_by_game() {
  return std::make_unique<GameByGame>(write);
}

/// The first that recognises an input reads it, so the stricter formats come first.
constexpr std::array formats = {
    Format{"pzz", looks_like_solitaires, read_solitaires, nullptr},
    Format{"wthor", looks_like_wthor, read_wthor, nullptr, make_wthor_writer, ".wtb .wtd"},
    Format{"json", looks_like_json, nullptr, read_json, game_by_game<write_json>, ".json .jsonl"},
    Format{"pgn", looks_like_pgn, nullptr, read_pgn, game_by_game<write_pgn>, ".pgn"},
    Format{"csv", looks_like_csv, nullptr, read_csv, make_csv_writer, ".csv"},
    Format{"grid", looks_like_grid, nullptr, read_grid, game_by_game<write_grid>, ".grid"},
    Format{"ggf", looks_like_ggf, nullptr, read_ggf, game_by_game<write_ggf>, ".ggf"},
    Format{"sgf", looks_like_sgf, nullptr, read_sgf, game_by_game<write_sgf>, ".sgf .sof"},
    Format{"sensei", looks_like_sensei, nullptr, read_sensei},
    Format{"logistello", looks_like_logistello, nullptr, read_logistello},
    Format{"zebra", looks_like_zebra, nullptr, read_zebra},
    Format{"transcript", is_text, nullptr, read_transcripts, game_by_game<write_transcript>,
           ".txt .obf"},
    Format{"obf", is_text, nullptr, read_transcripts},
};

const Format* recognise(std::string_view sample, bool as_text) {
  const auto* found = std::ranges::find_if(formats, [&](const Format& format) {
    return (format.read_text != nullptr) == as_text && format.recognises(sample);
  });
  return found != formats.end() ? found : nullptr;
}

Records read_as(const Format* format, ByteStream& bytes, const ReadContext& context) {
  if (bytes.peek(1).empty()) throw ReadError("the input is empty");
  if (const auto cause = explain_unsupported(bytes.peek(ByteStream::head_bytes)))
    throw ReadError(*cause);
  if (format == nullptr) format = recognise(bytes.peek(ByteStream::head_bytes), false);
  std::optional<TextStream> text;
  if (format == nullptr || format->read_text != nullptr) text.emplace(bytes);
  const std::string sample = text ? text->sample() : "";
  if (format == nullptr) format = recognise(sample, true);
  if (format == nullptr) throw ReadError("the input is neither text nor a known binary format");

  Records records = text ? format->read_text(*text, context) : format->read_bytes(bytes, context);
  bool found = false;
  while (auto record = records.next()) {
    found = true;
    co_yield std::move(*record);
  }
  // A binary file says how many records it has, and that may be none.
  if (!found && text) throw ReadError(explain_no_game(sample));
}

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> all;
  all.reserve(formats.size());
  for (const Format& format : formats) all.emplace_back(format.name);
  return all;
}

const Format* find_format(std::string_view name) {
  const auto* found = std::ranges::find(formats, name, &Format::name);
  return found != formats.end() ? found : nullptr;
}

std::vector<std::string> writable_format_names() {
  std::vector<std::string> writable = format_names();
  std::erase_if(writable,
                [](const std::string& name) { return find_format(name)->make_writer == nullptr; });
  return writable;
}

std::string_view format_for_file(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  const auto* found = std::ranges::find_if(
      formats, [&](const Format& format) { return is_one_of(extension, format.extensions); });
  return found != formats.end() ? found->name : "";
}

std::unique_ptr<Writer> make_writer(std::string_view name) {
  const Format* format = find_format(name);
  if (format == nullptr || format->make_writer == nullptr)
    throw std::invalid_argument("that format cannot be written");
  return format->make_writer();
}

Records read_records(ByteStream& bytes, std::string file, ReadContext context,
                     const Format* format) {
  file = to_utf8(file);
  Records records = read_as(format, bytes, context);
  for (int number = 1;; ++number) {
    std::optional<Record> record;
    try {
      record = records.next();
    } catch (const ReadError& error) {
      record.emplace().fault = error.what();
    }
    if (!record) co_return;
    record->origin.file = file;
    record->origin.game = number;
    co_yield std::move(*record);
  }
}

}  // namespace outflank
