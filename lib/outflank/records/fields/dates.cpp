#include "outflank/records/fields/dates.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::string_view month_names =
    "january february march april may june july august september october november december";
constexpr std::string_view weekday_names =
    "monday tuesday wednesday thursday friday saturday sunday";

/// The place of `word` among the `names`, from 1, or else 0. It may be shortened, as "sept" is.
int place_of_name(std::string_view word, std::string_view names) {
  if (word.size() < 3) return 0;
  const std::vector<std::string_view> all = split(names);
  const auto found =
      std::ranges::find_if(all, [&](std::string_view name) { return name.starts_with(word); });
  return found != all.end() ? static_cast<int>(found - all.begin()) + 1 : 0;
}

/// What a text in lower case has of a date. A time of day is passed over.
struct DateParts {
  std::vector<std::string_view> figures;
  std::vector<int> named_months;

  explicit DateParts(std::string_view text) {
    while (!text.empty()) {
      const std::string_view word = leading(text, is_small_letter);
      const std::string_view number = leading(text, [](char c) { return is_digit(c) || c == ':'; });
      if (const int month = place_of_name(word, month_names)) named_months.push_back(month);
      if (is_digits(trim(number, ":"))) figures.push_back(trim(number, ":"));
      text.remove_prefix(std::max({word.size(), number.size(), std::size_t{1}}));
    }
  }

  /// The figure at that index; 0 if there is none.
  int operator[](std::size_t index) const {
    return index < figures.size() ? parse_int(figures[index]).value_or(0) : 0;
  }

  /// Whether the figure at that index is the last day of a span, as in "2025-03-14/15".
  bool ends_span(std::size_t index) const {
    return index < figures.size() &&
           is_one_of(trim(std::string_view(figures[index - 1].end(), figures[index].begin())),
                     "- – ~ / , & to and");
  }
};

/// A month or day that does not exist is left out.
std::string known_parts(int year, int month = 0, int day = 0) {
  if (month < 1 || month > 12) return fmt::format("{:04}", year);
  const bool has_day = day <= 31 && (std::chrono::year(year) / month / day).ok();
  return has_day ? fmt::format("{:04}-{:02}-{:02}", year, month, day)
                 : fmt::format("{:04}-{:02}", year, month);
}

/// Countries differ on the order of day, month and year, so every order that gives a day counts.
std::vector<std::string> readings_with_short_year(const DateParts& parts) {
  std::vector<std::string> readings;
  const auto add = [&](std::size_t year, int month, int day) {
    // The century is chosen as POSIX does it.
    std::string date = known_parts(parts[year] + (parts[year] < 69 ? 2000 : 1900), month, day);
    if (parts.figures[year].size() == 2 && is_whole_date(date)) readings.push_back(std::move(date));
  };
  if (parts.figures.size() == 2 && parts.named_months.size() == 1)
    add(1, parts.named_months.front(), parts[0]);
  if (parts.figures.size() == 3 && parts.named_months.empty()) {
    add(2, parts[1], parts[0]);
    add(2, parts[0], parts[1]);
    add(0, parts[1], parts[2]);
  }
  return readings;
}

/// The figure at the index `place` is the year. Of a span of days, no more than the month is given.
std::vector<std::string> readings_with_year(const DateParts& parts, std::size_t place) {
  const int year = parts[place];
  const std::size_t figures = parts.named_months.empty() ? 3 : 2;
  if (parts.named_months.size() > 1 || parts.ends_span(place == 0 ? figures : place + 1))
    return {known_parts(year)};
  if (!parts.named_months.empty())
    return {known_parts(year, parts.named_months.front(), place < 2 ? parts[1 - place] : 0)};
  if (place == 0) return {known_parts(year, parts[1], parts[2])};
  if (place != 2) return {known_parts(year, place == 1 ? parts[0] : 0)};

  std::vector<std::string> readings;
  for (const auto& [month, day] : {std::pair(parts[1], parts[0]), {parts[0], parts[1]}}) {
    if (month >= 1 && month <= 12) readings.push_back(known_parts(year, month, day));
  }
  return readings.empty() ? std::vector{known_parts(year)} : readings;
}

}  // namespace

std::vector<std::string> readings_of_date(std::string_view written) {
  const std::string text = lower_case(normalised(written));
  const DateParts parts(text);
  const auto is_year = [](int number) { return number >= 1800 && number <= 2200; };
  if (is_year(parts[0] / 10'000))
    return {known_parts(parts[0] / 10'000, parts[0] / 100 % 100, parts[0] % 100)};
  for (std::size_t place = 0; place < parts.figures.size(); ++place) {
    if (is_year(parts[place])) return readings_with_year(parts, place);
  }
  return readings_with_short_year(parts);
}

std::string iso_date(std::string_view written) {
  const std::vector<std::string> readings = readings_of_date(written);
  std::string certain = readings.empty() ? "" : readings.front();
  for (const std::string& reading : readings) {
    while (!reading.starts_with(certain))
      certain.resize(contains(certain, '-') ? certain.rfind('-') : 0);
  }
  return certain;
}

bool is_certain_date(std::string_view written) {
  const std::string iso = iso_date(written);
  if (iso.empty()) return trim(written).empty();
  return std::ranges::count_if(written, is_digit) <= std::ranges::count_if(iso, is_digit);
}

std::optional<int> year_in(std::string_view written) {
  return parse_int(iso_date(written).substr(0, 4));
}

bool may_be_same_date(std::string_view one, std::string_view other) {
  const std::vector<std::string> ones = readings_of_date(one);
  const std::vector<std::string> others = readings_of_date(other);
  return ones.empty() || others.empty() ||
         std::ranges::find_first_of(ones, others, may_be_same_day) != ones.end();
}

bool is_date_in_words(std::string_view text) {
  const std::string lower = lower_case(text);
  const auto belongs = [](std::string_view word) {
    return is_digit(word.front()) || is_one_of(word, "the of") ||
           place_of_name(word, month_names) + place_of_name(word, weekday_names) > 0;
  };
  // Any leap year serves to tell whether a day without a year exists.
  return !DateParts(lower).named_months.empty() &&
         (is_whole_date(iso_date(lower)) || is_whole_date(iso_date(lower + " 2000"))) &&
         std::ranges::all_of(split(lower, " ,.:"), belongs);
}

std::string local_time(const char* layout) {
  const std::time_t now = std::time(nullptr);
  std::tm parts = {};
  std::array<char, 100> text = {};
  return {text.data(), std::strftime(text.data(), text.size(), layout, localtime_r(&now, &parts))};
}

}  // namespace outflank
