#include "outflank/records/text/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include "outflank/records/text/encoding.hpp"

namespace outflank {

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
  for (const char c : text) upper += is_small_letter(c) ? static_cast<char>(c - 'a' + 'A') : c;
  return upper;
}

std::string_view trim(std::string_view text, std::string_view marks) {
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
  return text.substr(0, text.find_last_not_of(marks) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = first_line(text);
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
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

std::string replaced(std::string_view text, std::string_view part, std::string_view other) {
  std::string changed;
  for (std::size_t at = 0; (at = text.find(part)) != std::string_view::npos;
       text.remove_prefix(at + part.size()))
    changed.append(text.substr(0, at)).append(other);
  return changed.append(text);
}

void append_part(std::string& text, std::string_view separator, std::string_view part) {
  if (!text.empty() && !part.empty()) text += separator;
  text += part;
}

std::optional<int> parse_int(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

std::optional<double> parse_decimal(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};  // libc++ has `from_chars` only for whole numbers.
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() && std::abs(number) < 1e6 ? std::optional(number)
                                                                    : std::nullopt;
}

std::string in_quotes(std::string_view text) {
  constexpr int longest = 24;
  std::string_view rest = text;
  for (int shown = 0; shown < longest && !rest.empty(); ++shown) take_character(rest);
  return '"' + std::string(text.substr(0, text.size() - rest.size())) +
         (rest.empty() ? "\"" : "...\"");
}

std::string grouped(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

}  // namespace outflank
