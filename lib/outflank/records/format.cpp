#include "outflank/records/format.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outflank/records/read.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/unsupported.hpp"

namespace outflank {

extern const Format solitaires_format, wthor_format, json_format, pgn_format, csv_format,
    grid_format, ggf_format, sgf_format, sensei_format, logistello_format, zebra_format,
    transcript_format, obf_format;

namespace {

/// The first that recognises an input reads it, so the stricter formats come first.
constexpr std::array formats = {
    &solitaires_format, &wthor_format,      &json_format, &pgn_format,    &csv_format,
    &grid_format,       &ggf_format,        &sgf_format,  &sensei_format, &logistello_format,
    &zebra_format,      &transcript_format, &obf_format};

const Format* first_format(const auto& fits) {
  const auto* found = std::ranges::find_if(formats, fits);
  return found != formats.end() ? *found : nullptr;
}

const Format* recognise(std::string_view sample, bool as_text) {
  return first_format([&](const Format* format) {
    return (format->read_text != nullptr) == as_text && format->recognises(sample);
  });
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
  if (format == nullptr)
    throw ReadError("this is neither text nor a WTHOR file, so no games can be read from it");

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
  for (const Format* format : formats) all.emplace_back(format->name);
  return all;
}

const Format* find_format(std::string_view name) {
  return first_format([&](const Format* format) { return format->name == name; });
}

std::vector<std::string> writable_format_names() {
  std::vector<std::string> writable = format_names();
  std::erase_if(writable,
                [](const std::string& name) { return find_format(name)->make_writer == nullptr; });
  return writable;
}

std::string_view format_for_file(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  const Format* found =
      first_format([&](const Format* format) { return is_one_of(extension, format->extensions); });
  return found != nullptr ? found->name : "";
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
