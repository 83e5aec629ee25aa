#pragma once

// The tokens of free text. outflank-formats(5) lists them.

#include <cstdint>
#include <span>

#include "outflank/records/game.hpp"

namespace outflank {

struct Token {
  enum class Kind : std::uint8_t {
    move,         ///< A square or a pass.
    slip,         ///< Meant as a move, but none: "4c", "z9".
    move_number,  ///< "12." or "12)"
    number,       ///< Any other, also a date or a time.
    result,       ///< "39-25", "1-0"
    mark,         ///< "?!"
    aside,        ///< A comment or variation, with its opening bracket.
    unclosed,     ///< The same, if the closing bracket is missing.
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

Line moves_of(std::span<const Token> tokens);

/// How the text around a line bears on its tokens.
enum class Syntax : std::uint8_t {
  plain,     ///< An aside ends on its line, and only follows a move.
  numbered,  ///< It may run over lines, up to a blank one.
  pgn        ///< It may run up to the next tag, and ";" starts a comment.
};

/// `line` must be `normalised`. Punctuation and the names of the sides are dropped.
Tokens tokenize(std::string_view line, Syntax syntax);

/// The first line of `text`, up to any tag or GGF or SGF game in it. It takes in further lines if
/// an aside or a square is broken across them.
std::string_view logical_line(std::string_view text, Syntax syntax);

/// Whether `text` starts with a tag of PGN, and with a game of GGF or SGF.
bool starts_tag(std::string_view text);
bool starts_property_list(std::string_view text);
/// Takes `[Name "value"]` off `text`. One that is not closed ends with its line.
Tag take_tag(std::string_view& text);

}  // namespace outflank
