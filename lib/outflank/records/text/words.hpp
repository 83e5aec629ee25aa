#pragma once

// Small helpers for the text readers. They know ASCII only, whatever the locale.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char lower_case(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_small_letter(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_letter(char c) {
  return is_small_letter(lower_case(c));
}
constexpr bool is_letter_or_digit(char c) {
  return is_letter(c) || is_digit(c);
}
constexpr bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}

/// The start of `text`, as far as its characters fit.
constexpr std::string_view leading(std::string_view text, auto fits) {
  return {text.begin(), std::ranges::find_if_not(text, fits)};
}
constexpr std::string_view after_spaces(std::string_view text) {
  return text.substr(leading(text, is_space).size());
}
constexpr std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

/// `list` has spaces between its words.
bool is_one_of(std::string_view word, std::string_view list);

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string_view trim(std::string_view text, std::string_view marks = " \t\n\v\f\r");
/// Takes the first line off `text`, and returns it without its end.
std::string_view take_line(std::string_view& text);
/// The parts between any of `separators`. Empty parts are dropped.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\n");

/// Puts `other` in the place of every `part`.
std::string replaced(std::string_view text, std::string_view part, std::string_view other);

/// Adds `part` to the end of `text`, with the `separator` between them unless either is empty.
void append_part(std::string& text, std::string_view separator, std::string_view part);

/// A whole number with an optional sign, and nothing else.
std::optional<int> parse_int(std::string_view text);
/// A decimal number of modest size with an optional sign, and nothing else.
std::optional<double> parse_decimal(std::string_view text);

/// That one of an enumeration's `values` whose `name` is `word`.
template <typename Value, std::size_t count>
std::optional<Value> find_named(const std::array<Value, count>& values, std::string_view word) {
  for (const Value value : values) {
    if (name(value) == word) return value;
  }
  return std::nullopt;
}

/// As "131,737".
std::string grouped(std::uint64_t number);
/// As "1 game" or "2,500 games".
std::string counted(std::uint64_t number, std::string_view noun);
/// The start of `text` in quotation marks, for a message.
std::string in_quotes(std::string_view text);

}  // namespace outflank
