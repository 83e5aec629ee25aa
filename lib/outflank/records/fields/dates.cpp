#include "outflank/records/fields/dates.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <vector>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// From 1; 0 if `text` has no English name of a month.
int month_named_in(std::string_view text) {
  constexpr std::array months = {"jan", "feb", "mar", "apr", "may", "jun",
                                 "jul", "aug", "sep", "oct", "nov", "dec"};
  const auto found =
      std::ranges::find_if(months, [&](const char* month) { return contains(text, month); });
  return found != months.end() ? static_cast<int>(found - months.begin()) + 1 : 0;
}

/// In English and in lower case, in full or as "sat" and "sept".
bool names_a_day_or_month(std::string_view word) {
  const auto is_meant = [&](std::string_view name) { return name.starts_with(word); };
  return word.size() >= 3 &&
         std::ranges::any_of(
             split("monday tuesday wednesday thursday friday saturday sunday january "
                   "february march april may june july august september october "
                   "november december"),
             is_meant);
}

/// A month or day that does not exist is left out.
std::string known_parts(int year, int month, int day) {
  if (month < 1 || month > 12) return fmt::format("{:04}", year);
  const bool has_day = day <= 31 && (std::chrono::year(year) / month / day).ok();
  return has_day ? fmt::format("{:04}-{:02}-{:02}", year, month, day)
                 : fmt::format("{:04}-{:02}", year, month);
}

/// The day, the month and the year without its century, sorted, since their order may be unknown.
/// Empty unless all three are written.
std::vector<int> figures_of_day(std::string_view written) {
  const std::string iso = iso_date(written);
  const bool is_certain = is_whole_date(iso);
  std::vector<int> figures;
  for (const std::string_view part :
       split(is_certain ? iso : written.substr(0, written.find(' ')), "-./")) {
    if (is_digits(part)) figures.push_back(parse_int(part).value_or(0) % 100);
  }
  std::ranges::sort(figures);
  return figures.size() == 3 && (is_certain || figures.front() > 0) ? figures : std::vector<int>();
}

}  // namespace

bool may_be_same_date(std::string_view one, std::string_view other) {
  const std::vector<int> figures = figures_of_day(one);
  const std::vector<int> other_figures = figures_of_day(other);
  return may_be_same_day(iso_date(one), iso_date(other)) &&
         (figures.empty() || other_figures.empty() || figures == other_figures);
}

bool is_date_in_words(std::string_view text) {
  const std::string lower = lower_case(text);
  const auto belongs = [](std::string_view word) {
    return is_digit(word.front()) || is_one_of(word, "the of") || names_a_day_or_month(word);
  };
  // Any leap year serves to tell whether a day without a year exists.
  return month_named_in(lower) > 0 && is_whole_date(iso_date(lower + " 2000")) &&
         std::ranges::all_of(split(lower, " ,.:"), belongs);
}

std::string local_time(const char* layout) {
  const std::time_t now = std::time(nullptr);
  std::tm parts = {};
  std::array<char, 100> text = {};
  return {text.data(), std::strftime(text.data(), text.size(), layout, localtime_r(&now, &parts))};
}

std::string iso_date(std::string_view written) {
  const std::string text = lower_case(normalised(written));
  std::string digits = text;
  std::ranges::replace_if(
      digits, [](char c) { return !is_digit(c); }, ' ');
  const std::vector<std::string_view> parts = split(digits);
  const auto number = [&](std::size_t index) {
    return index < parts.size() ? parse_int(parts[index]).value_or(0) : 0;
  };
  if (!parts.empty() && parts.front().size() == 8)
    return known_parts(number(0) / 10'000, number(0) / 100 % 100, number(0) % 100);

  const auto place = static_cast<std::size_t>(
      std::ranges::find(parts, std::size_t{4}, &std::string_view::size) - parts.begin());
  if (place == parts.size()) return "";
  const int year = number(place);
  if (const int month = month_named_in(text))
    return known_parts(year, month, number(place == 0 ? 1 : 0));
  if (place == 0) return known_parts(year, number(1), number(2));
  if (place == 1) return known_parts(year, number(0), 0);
  const int less = std::min(number(0), number(1));
  const int more = std::max(number(0), number(1));
  return known_parts(year, more > 12 || less == more ? less : 0, more);
}

}  // namespace outflank
