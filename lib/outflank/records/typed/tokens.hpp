#pragma once

// The tokens of typed text. outflank-formats(5) lists them.

#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

struct Token {
  enum class Kind : std::uint8_t {
    move,         ///< A square or a pass.
    slip,         ///< Meant as a move, but none: "4c", "z9".
    move_number,  ///< "12." or "12)"
    number,       ///< Any other, also a date or a time.
    result,       ///< "39-25", "1-0"
    mark,         ///< "?!", "$14"
    aside,        ///< A comment or variation, with its brackets.
    word
  };

  Kind kind;
  std::string text;
  std::size_t at;  ///< Where it starts in the line.
  Move move = Move::pass();

  bool is_square() const { return !move.is_pass(); }
  std::size_t end() const { return at + text.size(); }
};

using Tokens = std::vector<Token>;

/// `line` must be `normalised`. Punctuation and the names of the sides are dropped.
Tokens tokenize(std::string_view line);

/// The first line of `text`. It takes in further lines if a square is broken across them, or an
/// aside among numbered moves is.
std::string_view logical_line(std::string_view text);
/// Such a line, with its broken squares joined.
std::string unwrapped(std::string_view line);

}  // namespace outflank
