#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/text/byte_stream.hpp"

namespace outflank {

/// `bytes` as UTF-8: unchanged if they are that already, otherwise read as Shift-JIS if they look
/// Japanese, otherwise as Windows-1252, which includes Latin-1.
std::string to_utf8(std::string_view bytes);

/// `text` in Latin-1, with "?" for each character that it lacks.
std::string to_latin1(std::string_view text);

/// If `bytes` are UTF-16, a stream of the same text in UTF-8, which reads from them.
std::optional<ByteStream> decode_utf16(ByteStream& bytes);

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Takes the first character off `text`, which must be valid UTF-8 and not empty.
Character take_character(std::string_view& text);

/// Control characters, and those that reorder or break the text around them.
constexpr bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace outflank
