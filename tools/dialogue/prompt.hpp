#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "outflank/render/text.hpp"

namespace outflank::cli {

/// What was typed at a prompt.
struct Reply {
  std::string word;  ///< The first, in lower case.
  std::string rest;

  /// `word` is `command`, or its beginning.
  bool is(std::string_view command) const { return !word.empty() && command.starts_with(word); }
};

/// A dialogue on standard input and output. On a terminal it reads key by key, and puts the
/// terminal back as it was after each answer; otherwise it reads lines, so that scripts can drive
/// it.
class Prompt {
public:
  Prompt();

  static bool has_terminal();
  render::Style style() const { return style_; }

  void say(std::string_view text);
  /// A paragraph, in which a user's text stays text.
  void tell(std::string_view words, std::optional<render::Ink> ink = {});
  /// Whether `move` is legal. If not, says why.
  bool allows(const Position& position, Square move);
  /// On a terminal, takes back all that was said and typed since the last call.
  void wipe();

  /// Nothing at the end of input, or for Ctrl-C or Ctrl-D.
  /// On an empty line, one of `hot_keys` answers at once. If there are any, so do the arrow keys,
  /// Home and End, as "left", "right", "up", "down", "home" and "end".
  std::optional<Reply> ask(std::string_view question, std::string_view hot_keys = "");

private:
  std::optional<std::string> read_keys(std::string_view hot_keys);

  render::Style style_;
  std::string shown_;  ///< Since the last `wipe`.
};

}  // namespace outflank::cli
