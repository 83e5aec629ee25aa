#include "outflank/records/text/text_stream.hpp"

#include <algorithm>

#include "outflank/records/read_error.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::size_t piece_bytes = std::size_t{32} << 10;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Text that is copied from a page has no-break spaces, where every format wants plain ones.
std::string with_plain_spaces(std::string text) {
  constexpr std::string_view no_break_space = "\u00a0";
  for (std::size_t at = 0; (at = text.find(no_break_space, at)) != std::string::npos;)
    text.replace(at, no_break_space.size(), " ");
  return text;
}

/// Takes a line off `block`, or as much of it as ends on a whole character, and decodes it.
std::string take_piece(std::string_view& block, bool is_last_block) {
  std::size_t length =
      std::ranges::find_if(block, [](char c) { return c == '\n' || c == '\r'; }) - block.begin();
  const bool ends_line = length < block.size() && (is_last_block || length + 1 < block.size());
  if (!ends_line && !is_last_block) {
    // No supported encoding has a byte below '@' inside a character. Failing that, assume UTF-8.
    std::size_t cut = length;
    while (cut > 0 && static_cast<unsigned char>(block[cut - 1]) >= '@') --cut;
    if (cut == 0) {
      for (cut = length - 1; cut + 4 > length && (block[cut] & 0xc0) == 0x80;) --cut;
    }
    length = cut;
  }
  std::string_view bytes = block.substr(0, length);
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  std::string piece = with_plain_spaces(to_utf8(bytes));
  block.remove_prefix(length);
  if (ends_line) {
    piece += '\n';
    block.remove_prefix(block.starts_with("\r\n") ? 2 : 1);
  }
  return piece;
}

}  // namespace

TextStream::TextStream(ByteStream& bytes) : source_(bytes), decoded_(decode_utf16(bytes)) {}

std::string TextStream::sample() {
  std::string text = piece_.substr(at_);
  for (std::string_view block = bytes().peek(piece_bytes); !block.empty();)
    text += take_piece(block, true);
  return text;
}

bool TextStream::refill() {
  do {
    std::string_view block = bytes().peek(piece_bytes);
    const std::size_t size = block.size();
    if (size == 0) return false;
    piece_ = take_piece(block, size < piece_bytes);
    at_ = 0;
    bytes().skip(size - block.size());
  } while (piece_.empty());
  return true;
}

void TextStream::skip_spaces() {
  while (peek() != end && is_space(static_cast<char>(peek()))) get();
}

std::optional<std::string> TextStream::read_line() {
  if (peek() == end) return std::nullopt;
  std::string text;
  for (bool ended = false; !ended && peek() != end; at_ = piece_.size()) {
    ended = piece_.back() == '\n';
    if (text.size() <= max_record_bytes)
      text.append(piece_, at_, piece_.size() - at_ - (ended ? 1 : 0));
    line_ += ended ? 1 : 0;
  }
  if (text.size() > max_record_bytes) throw too_long("the line");
  return text;
}

}  // namespace outflank
