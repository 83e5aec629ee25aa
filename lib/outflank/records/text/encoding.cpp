#include "outflank/records/text/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <utility>

#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Turns bytes into UTF-8 by iconv, a block at a time.
class Decoder {
public:
  explicit Decoder(const std::string& encoding) : unit_(contains(encoding, "16") ? 2 : 1) {
    if (!is_encoding(encoding))
      throw std::invalid_argument("there is no encoding called " + in_quotes(encoding) +
                                  "; \"iconv --list\" names them all");
    handle_ = {iconv_open("UTF-8", encoding.c_str()), iconv_close};
  }

  /// Takes the whole characters off `bytes`, or all of them if they `are_last`.
  std::string take(std::string_view& bytes, bool are_last) {
    std::string text(4 * (bytes.size() + 1), '\0');
    char* in = const_cast<char*>(bytes.data());  // iconv does not write there.
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    first_undecoded = std::string::npos;
    while (iconv(handle_.get(), &in, &left, &out, &room) == SIZE_MAX &&
           (errno == EILSEQ || are_last) && room >= undecoded_mark.size()) {
      first_undecoded = std::min(first_undecoded, text.size() - room);
      out += undecoded_mark.copy(out, room);
      room -= undecoded_mark.size();
      in += std::min(unit_, left);
      left -= std::min(unit_, left);
    }
    // Some encodings hold a letter back, in case an accent follows.
    if (are_last) iconv(handle_.get(), nullptr, nullptr, &out, &room);
    bytes.remove_prefix(bytes.size() - left);
    text.resize(text.size() - room);
    return text;
  }

  std::size_t first_undecoded = std::string::npos;  ///< Its place in the text last taken.

private:
  std::size_t unit_;
  std::shared_ptr<void> handle_;
};

/// `follows_return` carries a line end over from one block to the next.
std::string with_plain_spacing(std::string_view block, bool& follows_return) {
  if (!follows_return && !contains(block, '\r') && is_ascii(block)) return std::string(block);
  std::string text;
  for (const char c : block) {
    if (!std::exchange(follows_return, c == '\r') || c != '\n') text += c == '\r' ? '\n' : c;
    if (c == '\xa0' && text.ends_with("\u00a0")) text.replace(text.size() - 2, 2, " ");
    if (c == '\xbf' && text.ends_with("\ufeff")) text.resize(text.size() - 3);
  }
  return text;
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

bool is_encoding(const std::string& name) {
  iconv_t opened = iconv_open("UTF-8", name.c_str());
  return reinterpret_cast<std::intptr_t>(opened) != -1 && iconv_close(opened) == 0 && !name.empty();
}

std::string marked_encoding(std::string_view head) {
  if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) return "UTF-16";
  return head.starts_with("\ufeff") ? "UTF-8" : "";
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  return is_ascii(bytes) ? std::string(bytes) : Decoder(encoding).take(bytes, true);
}

ByteStream decoded(ByteStream& bytes, const std::string& encoding,
                   std::function<void(int line)> on_undecoded) {
  std::string name = marked_encoding(bytes.peek(3));
  if (name.empty()) name = encoding.empty() ? "UTF-8" : encoding;
  return ByteStream([&bytes, decoder = Decoder(name), tell = std::move(on_undecoded), line = 1,
                     follows_return = false]() mutable {
    std::string text;
    while (text.empty() && !bytes.peek(1).empty()) {
      std::string_view block = bytes.peek(ByteStream::block_bytes);
      const std::size_t size = block.size();
      const std::string taken = decoder.take(block, size < ByteStream::block_bytes);
      bytes.skip(size - block.size());
      const std::size_t sound = std::min(decoder.first_undecoded, taken.size());
      text = with_plain_spacing(std::string_view(taken).substr(0, sound), follows_return);
      line += static_cast<int>(std::ranges::count(text, '\n'));
      if (sound < taken.size() && tell) std::exchange(tell, nullptr)(line);
      text += with_plain_spacing(std::string_view(taken).substr(sound), follows_return);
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

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= c;
  return bits < 0x80;
}

std::string without_controls(std::string_view text, std::string_view kept) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  const std::string valid = to_utf8(text);
  std::string plain;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    plain += steers_terminal(code) && !contains(kept, bytes) ? " " : bytes;
  }
  return plain;
}

std::string normalised(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, 0);
}

std::string without_case_or_accents(std::string_view text) {
  if (is_ascii(text)) return lower_case(text);
  // In the scripts of India and East Asia a mark is no accent: it makes another sound or letter.
  const auto is_accented_script = [](char32_t code) {
    return code < U'\u0900' || (code >= U'\u1e00' && code < U'\u2000');
  };
  const std::string folded = mapped(text, UTF8PROC_CASEFOLD);
  std::string plain;
  for (std::string_view rest = folded; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    plain += code >= 0x80 && is_accented_script(code) ? mapped(bytes, UTF8PROC_STRIPMARK) : bytes;
  }
  return plain;
}

}  // namespace outflank
