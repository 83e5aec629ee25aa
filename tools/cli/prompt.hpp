#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "outflank/render/text.hpp"

namespace outflank::cli {

/// A dialogue on standard input and output. On a terminal it reads key by key, and puts the
/// terminal back as it was after each answer; otherwise it reads lines, so that scripts can drive
/// it.
class Prompt {
public:
  Prompt();

  static bool has_terminal();
  render::Style style() const { return style_; }

  void say(std::string_view text);
  /// On a terminal, takes back all that was said and typed since the last call.
  void wipe();

  /// The answer, trimmed and in lower case; nothing at the end of input, or for Ctrl-C or Ctrl-D.
  /// On an empty line, one of `hot_keys` answers at once. If there are any, so do the arrow keys,
  /// Home and End, as "left", "right", "up", "down", "home" and "end".
  std::optional<std::string> ask(std::string_view question, std::string_view hot_keys = "");

private:
  std::optional<std::string> read_keys(std::string_view hot_keys);

  render::Style style_;
  std::string shown_;  ///< Since the last `wipe`.
};

}  // namespace outflank::cli
