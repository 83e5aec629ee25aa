#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/text/byte_stream.hpp"

namespace outflank {

/// Text in any supported encoding and with any line ends, delivered as UTF-8 with '\n'. Each line
/// is decoded by itself, so files of different encodings may have been joined.
class TextStream {
public:
  static constexpr int end = -1;

  /// `bytes` must outlive the stream.
  explicit TextStream(ByteStream& bytes);

  /// The first few kilobytes of what is still to be read, for telling the format.
  std::string sample();

  /// The next byte, from 0 to 255, or `end`.
  int peek() {
    return at_ < piece_.size() || refill() ? static_cast<unsigned char>(piece_[at_]) : end;
  }
  int get() {
    const int next = peek();
    at_ += next != end ? 1 : 0;
    line_ += next == '\n' ? 1 : 0;
    return next;
  }
  void skip_spaces();
  /// The next bytes: to the end of the line, unless that is very long. Empty only at the end.
  std::string_view rest_of_piece() {
    return peek() == end ? "" : std::string_view(piece_).substr(at_);
  }

  /// The rest of the line, without its end; nothing at the end of the text. A line longer than
  /// `max_record_bytes` is passed over, and throws `ReadError`.
  std::optional<std::string> read_line();

  /// The number of the line on which the next byte stands, from 1.
  int line() const { return line_; }

private:
  ByteStream& bytes() { return decoded_ ? *decoded_ : source_; }
  bool refill();

  ByteStream& source_;
  std::optional<ByteStream> decoded_;
  std::string piece_;  ///< A line, or part of a long one.
  std::size_t at_ = 0;
  int line_ = 1;
};

}  // namespace outflank
