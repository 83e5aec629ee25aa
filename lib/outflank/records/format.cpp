#include "outflank/records/format.hpp"

#include <array>
#include <utility>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/unsupported.hpp"

namespace outflank {

extern const Format solitaires_format, wthor_format, json_format, pgn_format, csv_format,
    grid_format, ggf_format, sgf_format, edax_sgf_format, sensei_format, logistello_format,
    zebra_format, transcript_format, obf_format;

namespace {

/// The first that recognises an input reads it, so the stricter formats come first.
constexpr std::array formats = {
    &solitaires_format, &wthor_format, &json_format,       &pgn_format,      &csv_format,
    &grid_format,       &ggf_format,   &sgf_format,        &edax_sgf_format, &sensei_format,
    &logistello_format, &zebra_format, &transcript_format, &obf_format};

const Format* first_format(const auto& fits) {
  const auto* found = std::ranges::find_if(formats, fits);
  return found != formats.end() ? *found : nullptr;
}

std::vector<std::string> names_of_formats(bool only_writable) {
  std::vector<std::string> names;
  for (const Format* format : formats) {
    if (format->make_writer != nullptr || !only_writable) names.emplace_back(format->name);
  }
  return names;
}

const Format* recognise(std::string_view head, bool as_text) {
  return first_format([&](const Format* format) {
    return (format->read_bytes == nullptr) == as_text && format->recognises != nullptr &&
           format->recognises(head);
  });
}

Records read_text(ByteStream& bytes, const ReadContext& context, const Format* format) {
  bool has_guessed = false;
  TextStream text(decoded(bytes, context.encoding, [&](std::string_view encoding) {
    if (std::exchange(has_guessed, true)) return;
    context.tell({.text = fmt::format("the text is not UTF-8, and was read as {}", encoding),
                  .is_about_encoding = true});
  }));
  const std::string head(text.ahead(ByteStream::block_bytes));
  if (contains(head.substr(0, ByteStream::head_bytes), '\0') && format == nullptr)
    throw ReadError("this is neither text nor a WTHOR file, so no games can be read from it");
  if (format == nullptr && is_egaroucid_list(head))
    co_return context.tell(
        {.text = "this is Egaroucid's list of its saved games, and was passed over"});
  if (format == nullptr) format = recognise(head, true);
  Records records = (format != nullptr ? format->read_text : read_free_text)(text, context);
  bool found = false;
  for (; auto record = records.next(); found = true) co_yield std::move(*record);
  if (!found) throw ReadError(explain_no_game(head));
}

}  // namespace

std::vector<std::string> format_names() {
  return names_of_formats(false);
}

std::vector<std::string> writable_format_names() {
  return names_of_formats(true);
}

const Format* find_format(std::string_view name) {
  return first_format([&](const Format* format) { return format->name == name; });
}

std::string_view format_for_file(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  const Format* found =
      first_format([&](const Format* format) { return is_one_of(extension, format->extensions); });
  return found != nullptr ? found->name : "";
}

Records read_format(ByteStream& bytes, const ReadContext& context) {
  const std::string_view head = bytes.peek(ByteStream::head_bytes);
  if (head.empty()) throw ReadError("the input is empty");
  const Format* format =
      context.format.empty() ? recognise(head, false) : find_format(context.format);
  if (format != nullptr && format->read_bytes != nullptr) return format->read_bytes(bytes, context);
  return read_text(bytes, context, format);
}

}  // namespace outflank
