#include "outflank/records/formats/json/json_text.hpp"

#include <algorithm>

#include "outflank/records/text/encoding.hpp"

namespace outflank::json {
namespace {

/// The length of the string, comment or single character with which `text` starts. No string goes
/// on past its line.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) return first_line(text).size();
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (!text.starts_with('"')) return 1;
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"' && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + (text.substr(std::min(end, text.size())).starts_with('"') ? 1 : 0),
                  text.size());
}

/// The text of the value with which `text` starts, found by its brackets alone. So the limits are
/// met before anything is built, and a damaged value does not hide the next. NaN and a comma before
/// a closing bracket are blanked out.
std::string value_text(std::string_view text) {
  std::string value;
  std::size_t parts = 0;
  std::size_t last = 0;  // The place of the last token that is no space or comment.
  for (int depth = 0; value.size() < text.size();) {
    const std::string_view rest = text.substr(value.size());
    const char first = rest.front();
    // An object can follow only these, so any other is the next line of a file of JSON Lines.
    const bool is_cut = rest.starts_with("\n{") && !contains("[,:", value[last]);
    if (!value.empty() &&
        (is_cut || (depth == 0 && (contains(",]}\n", first) || contains("]}\"", value[last])))))
      break;
    depth += first == '[' || first == '{' ? 1 : first == ']' || first == '}' ? -1 : 0;
    if (depth > max_nesting) throw too_deep("JSON values");
    if (first == ',' && ++parts > max_json_parts)
      throw too_long("the JSON value", max_json_parts, "parts");
    if ((first == ']' || first == '}') && value[last] == ',') value[last] = ' ';
    if (!is_space(first) && first != '/') last = value.size();
    value += rest.starts_with("NaN") ? "\"\" " : rest.substr(0, token_length(rest));
  }
  return value;
}

const Value& null() {
  static const Value none;
  return none;
}

}  // namespace

Value take_value(TextStream& text) {
  const int line = text.line();
  std::string written;
  try {
    written = value_text(text.ahead());
    if (written.size() > max_record_bytes) written = value_text(text.ahead(max_json_bytes + 1));
    if (written.size() > max_json_bytes) throw too_long("the JSON value", max_json_bytes);
  } catch (const ReadError& error) {
    throw CutOff(
        fmt::format("line {}: {}, so the rest of the file was not read", line, error.what()));
  }
  text.skip(text.ahead(written.size()));
  try {
    return Value::parse(written, nullptr, true, true);
  } catch (const Value::parse_error& error) {
    const std::size_t at = std::min(error.byte, written.size()) - 1;
    // The parser stops within a word, or after it.
    const std::size_t word =
        written.find_last_of(" \t\n,:[{", at - std::min<std::size_t>(at, 1)) + 1;
    const std::string_view before = std::string_view(written).substr(0, at);
    throw ReadError(fmt::format("the JSON is {} on line {}, at {}",
                                error.byte > written.size() ? "cut off" : "damaged",
                                line + std::ranges::count(before, '\n'),
                                in_quotes(to_utf8(trim(first_line(written.substr(word, 100)))))));
  } catch (const Value::out_of_range&) {
    throw ReadError("the JSON has a number that is too large");
  }
}

const Value& member(const Value& object, std::string_view key) {
  const auto found = object.find(key);
  return found != object.end() ? *found : null();
}

const Value& element(const Value& list, std::size_t index) {
  return index < elements(list).size() ? list[index] : null();
}

const Value::array_t& elements(const Value& list) {
  static const Value::array_t none;
  return list.is_array() ? list.get_ref<const Value::array_t&>() : none;
}

std::string text_of(const Value& value) {
  return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

}  // namespace outflank::json
