#pragma once

// From bytes to UTF-8, and the characters of that.

#include <functional>
#include <string>
#include <string_view>

#include "outflank/records/text/byte_stream.hpp"

namespace outflank {

/// Told which older encoding was guessed, as "Shift-JIS".
using OnGuess = std::function<void(std::string_view encoding)>;

/// `bytes` as UTF-8: unchanged if they are that already, otherwise read as Shift-JIS if they look
/// Japanese, otherwise as Windows-1252, which includes Latin-1.
std::string to_utf8(std::string_view bytes, const OnGuess& on_guess = {});

/// `bytes` as UTF-8 with '\n' for line ends and plain spaces for no-break ones. Without an
/// `encoding`, UTF-16 is recognised, and otherwise each line goes through `to_utf8` by itself, as
/// files may have been joined. Throws std::invalid_argument for an unknown encoding.
ByteStream decoded(ByteStream& bytes, std::string encoding, OnGuess on_guess = {});

struct Character {
  char32_t code;
  std::string_view bytes;
};
/// Takes the first character off `text`, which must not be empty.
Character take_character(std::string_view& text);
bool is_letter(Character character);

/// Full-width letters, typographic dashes, unusual spaces and the like become the plain ones.
std::string normalised(std::string_view text);
/// That, and without case or accents.
std::string without_case_or_accents(std::string_view text);

/// Control characters, and those that reorder or break the text around them.
constexpr bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace outflank
