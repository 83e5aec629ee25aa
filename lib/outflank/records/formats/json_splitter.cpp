#include "outflank/records/formats/json_splitter.hpp"

#include <algorithm>
#include <utility>

#include "outflank/records/read_error.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

bool JsonSplitter::is_aside(std::string_view line) {
  return line.starts_with("//") || line.starts_with('#') || line.starts_with("```");
}

bool JsonSplitter::find_next() {
  for (text_.skip_spaces();; text_.skip_spaces()) {
    if (is_aside(text_.rest_of_piece())) {
      text_.read_line();
    } else if (text_.peek() == ',' || text_.peek() == (in_array_ ? ']' : '[')) {
      if (text_.get() != ',') in_array_ = !in_array_;
    } else {
      break;
    }
  }
  if (text_.peek() == TextStream::end && in_array_)
    throw ReadError("the JSON is cut off before the end of its list");
  return text_.peek() != TextStream::end;
}

std::string JsonSplitter::take() {
  const int first_line = text_.line();
  const bool is_bracketed = contains("{[\"", static_cast<char>(text_.peek()));
  std::string value;
  long depth = 0;
  long deepest = 0;
  bool in_string = false;
  bool is_escaped = false;
  for (int next = text_.get(); next != TextStream::end; next = text_.get()) {
    const auto c = static_cast<char>(next);
    // In JSON Lines, a damaged line ends where the next object begins.
    if (c == '\n' && (!is_bracketed ||
                      (text_.line() == first_line + 1 && text_.peek() == '{' && value.size() > 16)))
      break;
    if (value.size() <= max_json_bytes) value += c;
    if (!is_bracketed || std::exchange(is_escaped, false)) continue;
    is_escaped = in_string && c == '\\';
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    depth += (contains("{[", c) ? 1 : 0) - (contains("}]", c) ? 1 : 0);
    deepest = std::max(deepest, depth);
    if (depth == 0) break;
  }
  if (text_.peek() == TextStream::end && (depth > 0 || in_string))
    in_array_ = false;  // One message is enough.
  if (deepest > max_nesting) throw too_deep("JSON values");
  if (value.size() > max_json_bytes) throw too_long("the JSON value", max_json_bytes);
  return value;
}

}  // namespace outflank
