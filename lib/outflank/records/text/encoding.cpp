#include "outflank/records/text/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <utility>

#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

/// Takes the whole characters off the bytes, or all of them if they are the last, as UTF-8.
using Decoder = std::function<std::string(std::string_view& bytes, bool are_last)>;

Decoder decoder_for(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw std::invalid_argument("there is no encoding called " + in_quotes(encoding) +
                                "; \"iconv --list\" names them all");
  return [handle = std::shared_ptr<void>(opened, iconv_close),
          unit = contains(encoding, "16") ? 2UL : 1UL](std::string_view& bytes, bool are_last) {
    std::string text(4 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());  // iconv does not write there.
    char* out = text.data();
    std::size_t left = bytes.size();
    for (std::size_t room = text.size(); iconv(handle.get(), &in, &left, &out, &room) == SIZE_MAX &&
                                         (errno == EILSEQ || are_last) && room >= 3;) {
      out += replacement_character.copy(out, 3);
      room -= 3;
      in += std::min(unit, left);
      left -= std::min(unit, left);
    }
    bytes.remove_prefix(bytes.size() - left);
    return text.substr(0, out - text.data());
  };
}

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
}

bool is_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  while (!bytes.empty() && take_character(bytes).code <= 0x10ffff) {
    if (bytes.empty()) return true;
  }
  return false;
}

/// Accented Latin letters are often valid Shift-JIS too. But common Japanese characters start with
/// bytes that Western text uses only for punctuation, and do not stand alone before a letter.
bool looks_japanese(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return at < bytes.size() ? bytes[at] & 0xff : 0; };
  const auto is_lead = [&](std::size_t at) { return byte(at) >= 0x81 && byte(at) <= 0x9f; };
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (is_lead(at) && (byte(at + 1) >= 0x80 || is_lead(at + 2))) return true;
  }
  return false;
}

/// Without a byte order mark, UTF-16 shows as every second byte being zero.
std::string utf16_encoding(std::string head) {
  if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) return "UTF-16";
  for (char& byte : head) byte = byte == '\0' ? '0' : '1';
  if (head.size() >= 4 && std::string_view("10101010").starts_with(head)) return "UTF-16LE";
  return head.size() >= 4 && std::string_view("01010101").starts_with(head) ? "UTF-16BE" : "";
}

Decoder guessing_decoder(OnGuess on_guess) {
  return [on_guess = std::move(on_guess)](std::string_view& bytes, bool are_last) {
    // None of the guessed encodings has these within a character. Failing them, assume UTF-8.
    std::size_t end = are_last ? bytes.size() : bytes.find_last_of("\n\r \",") + 1;
    if (end == 0 && !are_last) {
      for (end = bytes.size() - 1; end + 4 > bytes.size() && (bytes[end] & 0xc0) == 0x80;) --end;
    }
    std::string_view lines = std::exchange(bytes, bytes.substr(end)).substr(0, end);
    if (is_utf8(lines)) return std::string(lines);
    std::string text;
    for (; !lines.empty(); lines.remove_prefix(end)) {
      end = std::min(lines.find_first_of("\n\r"), lines.size() - 1) + 1;
      text += to_utf8(lines.substr(0, end), on_guess);
    }
    return text;
  };
}

std::string mapped(std::string_view text, int options) {
  options |= UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP;
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(std::bit_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<char, void (*)(void*)> owned(std::bit_cast<char*>(result), std::free);
  return size < 0 ? std::string(text) : std::string(owned.get(), size);
}

}  // namespace

std::string to_utf8(std::string_view bytes, const OnGuess& on_guess) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string_view copy = bytes;
  std::string text = looks_japanese(bytes) ? decoder_for("CP932")(copy, true) : "";
  const bool is_japanese = !text.empty() && !contains(text, replacement_character);
  if (on_guess) on_guess(is_japanese ? "Shift-JIS" : "Windows-1252 (Latin-1)");
  if (is_japanese) return text;
  const auto decode = decoder_for("CP1252");
  return decode(bytes, true);
}

ByteStream decoded(ByteStream& bytes, std::string encoding, OnGuess on_guess) {
  if (encoding.empty()) encoding = utf16_encoding(std::string(bytes.peek(8)));
  return ByteStream([&bytes, follows_return = false,
                     decode = encoding.empty() ? guessing_decoder(std::move(on_guess))
                                               : decoder_for(encoding)]() mutable {
    std::string text;
    while (text.empty() && !bytes.peek(1).empty()) {
      std::string_view block = bytes.peek(ByteStream::block_bytes);
      const std::size_t size = block.size();
      for (const char c : decode(block, size < ByteStream::block_bytes)) {
        if (!std::exchange(follows_return, c == '\r') || c != '\n') text += c == '\r' ? '\n' : c;
        if (c == '\xa0' && text.ends_with("\u00a0")) text.replace(text.size() - 2, 2, " ");
        if (c == '\xbf' && text.ends_with("\ufeff")) text.resize(text.size() - 3);
      }
      bytes.skip(size - block.size());
    }
    return text;
  });
}

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(std::bit_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
  const std::string_view bytes = text.substr(0, std::max<std::ptrdiff_t>(length, 1));
  text.remove_prefix(bytes.size());
  return {static_cast<char32_t>(code), bytes};
}

bool is_letter(Character character) {
  return *utf8proc_category_string(static_cast<utf8proc_int32_t>(character.code)) == 'L';
}

std::string normalised(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, 0);
}

std::string without_case_or_accents(std::string_view text) {
  return is_ascii(text) ? lower_case(text) : mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

}  // namespace outflank
