#include "outflank/records/format.hpp"

#include <array>
#include <utility>

#include "outflank/records/formats/pgn/pgn_movetext.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/input/unsupported.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/typed/caption.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {

extern const Format collection_format, solitaires_format, wthor_format, json_format, pgn_format,
    csv_format, grid_format, ggf_format, sgf_format, edax_sgf_format, sensei_format,
    logistello_format, zebra_format, transcript_format, obf_format;

namespace {

/// The first that recognises an input reads it, so the stricter formats come first.
constexpr std::array formats = {
    &collection_format, &solitaires_format, &wthor_format,    &json_format,       &pgn_format,
    &ggf_format,        &sgf_format,        &edax_sgf_format, &csv_format,        &grid_format,
    &sensei_format,     &logistello_format, &zebra_format,    &transcript_format, &obf_format};

const Format* first_format(const auto& fits) {
  const auto found = std::ranges::find_if(formats, fits);
  return found != formats.end() ? *found : nullptr;
}

std::vector<std::string> names_of_formats(bool only_writable) {
  std::vector<std::string> names;
  for (const Format* format : formats) {
    if (format->make_writer != nullptr || !only_writable) names.emplace_back(format->name);
  }
  return names;
}

const Format* recognise_bytes(std::string_view head) {
  return first_format([&](const Format* format) {
    return format->read_bytes != nullptr && format->recognises(head);
  });
}

/// The first line that any format recognises decides, so no comment within a game can.
const Format* recognise_text(std::string_view head) {
  for (bool is_start = true; !(head = after_spaces(head)).empty();
       is_start = false, take_line(head)) {
    const Format* found = first_format([&](const Format* format) {
      return format->read_bytes == nullptr && format->recognises != nullptr &&
             (is_start || format->may_follow_prose) && format->recognises(head);
    });
    if (found != nullptr) return found;
  }
  return &transcript_format;
}

Records read_text(ByteStream& bytes, const ReadContext& context, const Format* format) {
  ByteStream start = ByteStream::of_text(std::string(bytes.peek(ByteStream::block_bytes)));
  const bool is_marked = !marked_encoding(start.peek(3)).empty();
  const std::string head = decoded(start, context.encoding).take_all();
  if (format == nullptr && contains(head.substr(0, ByteStream::head_bytes), '\0'))
    throw NoGames(
        "this is neither text nor a WTHOR file; if it is UTF-16 without a byte order mark, "
        "name its encoding as UTF-16LE or UTF-16BE");
  if (format == nullptr && is_egaroucid_list(head))
    co_return context.tell(
        {.text = "this is Egaroucid's list of its saved games, and was passed over"});
  if (format == nullptr) format = recognise_text(head);

  const bool is_declared =
      context.encoding.empty() && !is_marked && format->declared_encoding != nullptr;
  const std::string encoding = is_declared ? format->declared_encoding(head) : context.encoding;
  TextStream text(
      decoded(bytes, encoding, [&](int line) { context.tell(undecoded_notice(line, encoding)); }));
  Records records = format->read_text(text, context);
  bool found = false;
  for (; auto record = records.next(); found = true) co_yield std::move(*record);
  if (found) co_return;
  throw NoGames(format->read_text == read_typed_text
                    ? explain_no_game(head)
                    : fmt::format("no game in the format {} was found in the text", format->name));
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

std::optional<Record> skip_stray_text(TextStream& text, std::string_view whole,
                                      const ReadContext& context) {
  Record record = begin_record(text.line(), context.rules);
  read_into(record, [&] {
    const std::string line = normalised(text.take_line());
    const std::size_t squares = squares_in(trim(line, "(){} "));
    const std::string message = fmt::format("{} is outside the games of {}, and was not read",
                                            in_quotes(trim(line)), whole);
    const bool is_comment = line.starts_with(';') || line.starts_with('%') || line.starts_with('#');
    if (!is_comment && (squares >= squares_of_a_game || length_as_moves(line) > 1 ||
                        find_board(line) || syntax_of_game(line) || starts_tag(line)))
      throw ReadError(message + "; put each format in a file of its own");
    if (squares > 1 || has_disc_counts(line)) context.tell({record.origin.line, message});
  });
  return record.fault ? std::optional(record) : std::nullopt;
}

Records read_format(ByteStream& bytes, const ReadContext& context) {
  const std::string_view head = bytes.peek(ByteStream::head_bytes);
  if (head.empty()) throw NoGames("the input is empty");
  const Format* format =
      context.format.empty() ? recognise_bytes(head) : find_format(context.format);
  if (format != nullptr && format->read_bytes != nullptr) return format->read_bytes(bytes, context);
  return read_text(bytes, context, format);
}

}  // namespace outflank
