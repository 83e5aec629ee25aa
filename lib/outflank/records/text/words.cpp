#include "outflank/records/text/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// The ASCII character that people take `code` for, or 0.
char look_alike(char32_t code) {
  if (code >= 0xff01 && code <= 0xff5e) return static_cast<char>(code - 0xff01 + '!');
  if (code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f || code == 0x3000 ||
      code == 0xfeff)
    return ' ';
  if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212) return '-';
  if (code == 0x3001 || code == 0x2192) return ',';  // The ideographic comma, and an arrow.
  return 0;
}

}  // namespace

bool is_one_of(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != std::string_view::npos;
       ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lower_case(c);
  return lower;
}

std::string upper_case(std::string_view text) {
  std::string upper;
  for (const char c : text) upper += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return upper;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::optional<int> parse_int(std::string_view text) {
  return parse_number<int>(text);
}

std::optional<double> parse_decimal(std::string_view text) {
  const auto number = parse_number<double>(text);
  return number && std::abs(*number) < 1e6 ? number : std::nullopt;
}

std::string fold_to_ascii(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return std::string(text);
  std::string folded;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    const char ascii = look_alike(code);
    folded += ascii != 0 ? std::string_view(&ascii, 1) : bytes;
  }
  return folded;
}

std::string in_quotes(std::string_view text) {
  constexpr int longest = 24;
  std::string_view rest = text;
  for (int shown = 0; shown < longest && !rest.empty(); ++shown) take_character(rest);
  return '"' + std::string(text.substr(0, text.size() - rest.size())) +
         (rest.empty() ? "\"" : "...\"");
}

std::string grouped(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

}  // namespace outflank
