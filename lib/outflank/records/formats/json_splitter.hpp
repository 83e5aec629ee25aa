#pragma once

#include <string>
#include <string_view>

#include "outflank/records/text/text_stream.hpp"

namespace outflank {

/// Cuts a stream into JSON values without parsing them, so that only one is held at a time and a
/// damaged one does not spoil the next. An array at the top level is cut into its elements.
class JsonSplitter {
public:
  /// Whether a line between values is a comment, or the fence that a chat program puts round them.
  static bool is_aside(std::string_view line);

  explicit JsonSplitter(TextStream& text) : text_(text) {}

  /// Moves to the start of the next value. Throws `ReadError` if the text ends inside an array.
  bool find_next();
  /// The text of that value. Throws `ReadError`, having passed over it, if it is past a limit.
  std::string take();

private:
  TextStream& text_;
  bool in_array_ = false;
};

}  // namespace outflank
