#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/program.hpp"
#include "outflank/render/text.hpp"

struct editline;

namespace outflank::cli {

/// What was typed at a prompt.
struct Reply {
  std::string word;  ///< The first, in lower case.
  std::string rest;

  /// Whether `word` is `command`, or its beginning.
  bool is(std::string_view command) const { return !word.empty() && command.starts_with(word); }
};

/// A dialogue on standard input and output. On a terminal, lines can be edited; otherwise they are
/// read as they come, so that scripts can drive it.
class Prompt {
public:
  Prompt();

  static bool has_terminal();
  render::Style style() const { return style_; }
  /// On a terminal, makes `key` give `answer` at once. Keys are written as in editrc(5).
  void bind(const char* key, const std::string& answer);

  static void print(std::string_view text);
  /// A paragraph, in which a user's text stays text.
  void tell(std::string_view words, std::optional<render::Ink> ink = {}) const;
  /// The sentences that are not empty, as one paragraph.
  void tell_all(std::initializer_list<std::string> sentences,
                std::optional<render::Ink> ink = {}) const {
    tell(words::paragraph(say, sentences), ink);
  }
  /// Whether `move` is legal. If not, says why.
  bool allows(const Position& position, Square move) const;
  /// Nothing at the end of input, or for Ctrl-C or Ctrl-D.
  std::optional<Reply> ask(std::string question);

private:
  render::Style style_;
  std::string question_;
  std::shared_ptr<editline> editor_;  ///< Null without a terminal.
};

}  // namespace outflank::cli
