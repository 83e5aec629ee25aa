#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/text/byte_stream.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

/// Text in UTF-8, which is read through a window that is larger than any record.
class TextStream {
public:
  explicit TextStream(ByteStream text) : text_(std::move(text)) {}

  /// Empty only at the end. The view lasts until the next call after a `skip`.
  std::string_view ahead(std::size_t count = max_record_bytes + 1) { return text_.peek(count); }
  /// Passes over `part`, with which the text ahead starts.
  void skip(std::string_view part) {
    line_ += static_cast<int>(std::ranges::count(part, '\n'));
    text_.skip(part.size());
  }
  /// Passes over what comes before `rest`, a part of the text ahead.
  void skip_to(std::string_view rest) { skip({text_.peek(0).data(), rest.data()}); }
  /// Passes over any spaces and line ends, and returns the text ahead.
  std::string_view skip_spaces() {
    while (!ahead().empty() && is_space(ahead().front())) skip_to(after_spaces(ahead()));
    return ahead();
  }
  /// Passes over a record that is past the limit: all up to `next`, with which another starts.
  void skip_until(std::string_view next) {
    for (std::string_view all; !(all = ahead()).empty() && !all.starts_with(next);)
      skip(all.substr(0, std::min(all.find(next), max_record_bytes - next.size())));
  }
  void skip_line() {
    for (const int first = line_; line_ == first && !ahead().empty();)
      skip(ahead().substr(0, std::min(ahead().find('\n'), max_record_bytes) + 1));
  }
  /// The rest of the line, without its end. One that is too long is passed over, and throws.
  std::string take_line() {
    std::string line(first_line(ahead()));
    skip_line();
    if (line.size() > max_record_bytes) throw too_long("the line");
    return line;
  }
  /// The number of the line on which the next byte stands, from 1.
  int line() const { return line_; }
  std::uint64_t consumed() const { return text_.consumed(); }

private:
  ByteStream text_;
  int line_ = 1;
};

}  // namespace outflank
