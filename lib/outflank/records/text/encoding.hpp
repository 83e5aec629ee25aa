#pragma once

// From bytes to UTF-8, and the characters of that. No encoding is ever guessed.

#include <functional>
#include <string>
#include <string_view>

#include "outflank/records/text/byte_stream.hpp"

namespace outflank {

/// It stands for each byte that is not valid in the encoding of its text.
inline constexpr std::string_view undecoded_mark = "\uFFFD";

/// Whether iconv knows an encoding of that name.
bool is_encoding(const std::string& name);

/// The encoding that a byte order mark at the start of `head` stands for; empty without one.
std::string marked_encoding(std::string_view head);

/// Short `bytes` in that encoding, such as a name, as valid UTF-8.
std::string to_utf8(std::string_view bytes, const std::string& encoding = "UTF-8");

/// `bytes` as valid UTF-8, with '\n' for line ends and plain spaces for no-break ones. They are in
/// the encoding of their byte order mark, or else in `encoding`, or else in UTF-8. `on_undecoded`
/// is told the first line that has other bytes. Throws std::invalid_argument for an unknown
/// encoding.
ByteStream decoded(ByteStream& bytes, const std::string& encoding,
                   std::function<void(int line)> on_undecoded = {});

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Takes the first character off `text`, which must not be empty.
Character take_character(std::string_view& text);

bool is_letter(Character character);
bool is_ascii(std::string_view text);

/// Full-width letters, typographic dashes, unusual spaces and the like become the plain ones.
std::string normalised(std::string_view text);
/// That, and without case or accents.
std::string without_case_or_accents(std::string_view text);

/// Control characters, and those that reorder or break the text around them.
constexpr bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// `text` as valid UTF-8, with a space for each such character that is not among those `kept`.
std::string without_controls(std::string_view text, std::string_view kept = "");

}  // namespace outflank
