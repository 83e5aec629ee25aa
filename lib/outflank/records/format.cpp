#include "outflank/records/format.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outflank/records/encoding.hpp"
#include "outflank/records/formats/pgn.hpp"
#include "outflank/records/formats/transcript.hpp"
#include "outflank/records/formats/wthor.hpp"
#include "outflank/records/text_stream.hpp"
#include "outflank/records/words.hpp"

namespace outflank {

/// A format is read either as bytes or as text.
struct Format {
  std::string_view name;
  bool (*recognises)(std::string_view sample);
  Records (*read_bytes)(ByteStream&, const ReadContext&);
  Records (*read_text)(TextStream&, const ReadContext&);
};

namespace {

constexpr std::size_t head_bytes = 512;

bool is_text(std::string_view sample) {
  return !contains(sample.substr(0, head_bytes), '\0');
}

/// The first that recognises an input reads it, so the stricter formats come first.
constexpr std::array formats = {
    Format{"wthor", looks_like_wthor, read_wthor, nullptr},
    Format{"pgn", looks_like_pgn, nullptr, read_pgn},
    Format{"transcript", is_text, nullptr, read_transcripts},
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
  if (format == nullptr) format = recognise(bytes.peek(head_bytes), false);
  std::optional<TextStream> text;
  if (format == nullptr || format->read_text != nullptr) text.emplace(bytes);
  if (format == nullptr) format = recognise(text->sample(), true);
  if (format == nullptr) throw ReadError("the input is neither text nor a known binary format");

  Records records = text ? format->read_text(*text, context) : format->read_bytes(bytes, context);
  bool found = false;
  while (auto record = records.next()) {
    found = true;
    co_yield std::move(*record);
  }
  // A binary file says how many records it has, and that may be none.
  if (!found && text) throw ReadError("no game or position was found in the text");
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
