#include "outflank/records/text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

#include "outflank/records/read_error.hpp"

namespace outflank {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

/// The system's converter from one encoding to UTF-8.
class Decoder {
public:
  explicit Decoder(const char* encoding) : handle_(iconv_open("UTF-8", encoding)) {
    if (std::bit_cast<std::intptr_t>(handle_) == -1) {
      throw ReadError(std::string("this system cannot read text in ") + encoding);
    }
  }
  ~Decoder() { iconv_close(handle_); }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  /// Takes whole characters off `bytes`, up to the first that is invalid or cut off.
  std::string take(std::string_view& bytes) {
    std::string text(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());  // iconv does not write there.
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(handle_, &in, &in_left, &out, &out_left);
    bytes.remove_prefix(bytes.size() - in_left);
    text.resize(text.size() - out_left);
    return text;
  }

private:
  iconv_t handle_;
};

unsigned byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

bool is_utf8(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    const auto length =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[at])));
    if (length == 0) {
      ++at;
      continue;
    }
    if (length == 1 || length > 4) return false;
    for (std::size_t i = 1; i < length; ++i) {
      if ((byte_at(bytes, at + i) & 0xc0) != 0x80) return false;
    }
    std::string_view sequence = bytes.substr(at, length);
    const char32_t code = take_character(sequence).code;
    const bool is_shortest = code >= (length == 2 ? 0x80U : 1U << (5 * length - 4));
    if (!is_shortest || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return false;
    at += length;
  }
  return true;
}

/// Accented Latin letters are often valid Shift-JIS too. But common Japanese characters start with
/// bytes that Western text uses only for punctuation, and do not stand alone before a letter.
bool looks_japanese(std::string_view bytes) {
  const auto starts_common_character = [&](std::size_t at) {
    return byte_at(bytes, at) >= 0x81 && byte_at(bytes, at) <= 0x9f;
  };
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (!starts_common_character(at)) continue;
    if (byte_at(bytes, at + 1) >= 0x80 || starts_common_character(at + 2)) return true;
  }
  return false;
}

const char* utf16_encoding(std::string_view head) {
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  if (head.starts_with("\xfe\xff")) return "UTF-16BE";
  // Without a byte order mark, ASCII characters show as every second byte being zero.
  for (const std::size_t zero_at : {1, 0}) {
    bool alternates = head.size() >= 4;
    for (std::size_t at = 0; at < head.size(); ++at)
      alternates &= (head[at] == '\0') == (at % 2 == zero_at);
    if (alternates) return zero_at == 1 ? "UTF-16LE" : "UTF-16BE";
  }
  return nullptr;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  if (looks_japanese(bytes)) {
    std::string_view rest = bytes;
    std::string text = Decoder("CP932").take(rest);
    if (rest.empty()) return text;
  }
  // Windows-1252 leaves five bytes without a meaning.
  std::string western(bytes);
  std::ranges::replace_if(
      western,
      [](char byte) {
        return std::string_view("\x81\x8d\x8f\x90\x9d").find(byte) != std::string_view::npos;
      },
      '?');
  bytes = western;
  return Decoder("CP1252").take(bytes);
}

std::string to_latin1(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = take_character(text).code;
    bytes += code < 0x100 ? static_cast<char>(code) : '?';
  }
  return bytes;
}

std::optional<ByteStream> decode_utf16(ByteStream& bytes) {
  const char* encoding = utf16_encoding(bytes.peek(8));
  if (encoding == nullptr) return std::nullopt;
  return ByteStream(
      [&bytes, decoder = std::make_shared<Decoder>(encoding)](std::span<char> buffer) {
        const std::string_view block = bytes.peek(std::min<std::size_t>(buffer.size() / 3, 1024));
        std::string_view rest = block;
        std::string text = decoder->take(rest);
        if (text.empty() && !rest.empty()) {
          text = replacement_character;
          rest.remove_prefix(std::min<std::size_t>(2, rest.size()));
        }
        bytes.skip(block.size() - rest.size());
        return text.copy(buffer.data(), buffer.size());
      });
}

Character take_character(std::string_view& text) {
  const int length = std::max(1, std::countl_one(static_cast<unsigned char>(text.front())));
  char32_t code = byte_at(text, 0) & (length == 1 ? 0x7fU : 0x7fU >> length);
  for (int i = 1; i < length; ++i) code = code << 6 | (byte_at(text, i) & 0x3f);
  const std::string_view bytes = text.substr(0, length);
  text.remove_prefix(bytes.size());
  return {code, bytes};
}

}  // namespace outflank
