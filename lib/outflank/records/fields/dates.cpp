#include "outflank/records/fields/dates.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <utility>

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

bool is_year(int number) {
  return number >= 1800 && number <= 2200;
}

/// The parts of a written date. A date is read only if they come in a known order, since a number
/// beside a word that is not understood may mean anything.
struct DateParts {
  /// A letter for each part: Y for a year of four figures, n for another number, M for the name of
  /// a month, u for a sign such as 年, w for any other word, and a comma for itself.
  std::string shape;
  std::vector<int> values;  ///< The number, or that of the month.

  DateParts() = default;
  explicit DateParts(std::string_view written) {
    const std::string lower = replaced(lower_case(normalised(written)), "–", "-");
    const auto is_in_word = [](char c) {
      return is_small_letter(c) || c == '?' || (c & 0x80) != 0;
    };
    bool follows_time = false;
    for (std::string_view text = lower; !text.empty();) {
      const std::string_view word = leading(text, is_in_word);
      std::string_view number = leading(text, is_digit);
      if (!number.empty() && number.size() <= 2 && !contains(shape, 'Y') &&
          text.substr(number.size()).starts_with(':')) {
        // A time of day.
        number = leading(text, [](char c) { return is_digit(c) || c == ':'; });
        follows_time = true;
      } else if (!number.empty()) {
        follows_time = false;
        // "20250314" may have the time run on.
        const int value = parse_int(number.substr(0, 8)).value_or(0);
        add(number.size() == 4 && is_year(value) ? 'Y' : 'n', value);
      } else if (!word.empty()) {
        // The word after a time is its zone, unless it is the month.
        if (!std::exchange(follows_time, false) || place_of_name(word, month_names) > 0)
          add_word(word);
      } else if (text.front() == ',' && !shape.empty()) {
        add(',');
      }
      text.remove_prefix(std::max({word.size(), number.size(), std::size_t{1}}));
    }
  }

  void add(char kind, int value = 0) {
    shape += kind;
    values.push_back(value);
  }

  void add_word(std::string_view word) {
    if (const int month = place_of_name(word, month_names)) return add('M', month);
    const bool says_nothing =
        is_one_of(word, "st nd rd th the of to and") || place_of_name(word, weekday_names) > 0;
    if (!says_nothing) add(is_one_of(word, "年 月 日 년 월 일") ? 'u' : 'w');
  }

  /// The parts from `first` up to `last`, without those of the `left_out` kinds.
  DateParts slice(std::size_t first, std::size_t last, std::string_view left_out = "") const {
    DateParts some;
    for (std::size_t i = first; i < std::min(last, shape.size()); ++i) {
      if (!contains(left_out, shape[i])) some.add(shape[i], values[i]);
    }
    return some;
  }

  /// Counted from the end, where the last is 1.
  int from_end(std::size_t place) const { return values[values.size() - place]; }
};

using Readings = std::vector<Date>;

/// A month or day that does not exist is left out.
Date known_parts(int year, int month = 0, int day = 0) {
  if (month < 1 || month > 12) return {year};
  const bool has_day = day <= 31 && (std::chrono::year(year) / month / day).ok();
  return has_day ? Date{year, month, day} : Date{year, month};
}

/// The months of a span that goes from one reading to another. One of many years says nothing.
Readings months_of_span(const Date& first, const Date& last) {
  constexpr int most_months = 36;
  const auto [from, to] = std::minmax({12 * first.year + first.month.value_or(1) - 1,
                                       12 * last.year + last.month.value_or(12) - 1});
  Readings months;
  for (int month = from; month <= to && to - from < most_months; ++month)
    months.push_back({month / 12, month % 12 + 1});
  return months;
}

/// As "14.03.25" or "14-Mar-25". Countries differ on the order, so each that gives a day counts.
Readings with_short_year(const DateParts& parts) {
  Readings readings;
  const auto add = [&](int year, int month, int day) {
    // The century is chosen as POSIX does it.
    const Date date = known_parts(year + (year < 69 ? 2000 : 1900), month, day);
    if (year < 100 && date.day) readings.push_back(date);
  };
  const std::vector<int>& values = parts.values;
  if (parts.shape == "nnn" || parts.shape == "nMn") add(values[2], values[1], values[0]);
  if (parts.shape == "nnn") {
    add(values[2], values[0], values[1]);
    if (values[0] >= 10) add(values[0], values[1], values[2]);
  }
  return readings;
}

/// `parts` has one year. Of a span of days, as in "14-15 March 2025", only the month is given.
Readings with_one_year(const DateParts& parts) {
  const std::size_t place = parts.shape.find('Y');
  const int year = parts.values[place];
  const DateParts before =
      parts.slice(0, place - (parts.shape.substr(0, place).ends_with(',') ? 1 : 0));
  const DateParts after = parts.slice(place + 1, std::string::npos, "u,");
  const auto follows = [&](std::string_view shape) { return before.shape.ends_with(shape); };

  if (std::ranges::count(before.shape, 'M') > 1) {
    const int first = before.values[before.shape.find('M')];
    const int last = before.values[before.shape.rfind('M')];
    return months_of_span(known_parts(first <= last ? year : year - 1, first),
                          known_parts(year, last));
  }
  if (follows("nM") && !follows("nnM"))
    return {known_parts(year, before.from_end(1), before.from_end(2))};
  if (follows("Mn")) return {known_parts(year, before.from_end(2), before.from_end(1))};
  if (follows("M") || follows("Mnn"))
    return {known_parts(year, before.values[before.shape.find('M')])};
  if (follows("nn") && !follows("nnn")) {
    const auto [less, more] = std::minmax({before.from_end(1), before.from_end(2)});
    if (more > 12 || less == more || less == 0) return {known_parts(year, less, more)};
    return {known_parts(year, less, more), known_parts(year, more, less)};
  }
  if (after.shape.starts_with('n') || after.shape.starts_with('M')) {
    const bool has_day = after.shape.substr(1).starts_with('n') && after.shape.substr(1) != "nn";
    const bool may_be_season = after.shape == "n" && after.values[0] == (year + 1) % 100;
    if (!may_be_season) return {known_parts(year, after.values[0], has_day ? after.values[1] : 0)};
  }
  return {known_parts(year, before.shape == "n" ? before.values[0] : 0)};
}

/// A span from one date to another, unless the second "year" is a time such as 1930.
Readings with_two_years(const DateParts& parts) {
  const std::size_t middle =
      parts.shape.starts_with('Y') ? parts.shape.rfind('Y') : parts.shape.find('Y') + 1;
  const DateParts end = parts.slice(middle, std::string::npos);
  Readings first = with_one_year(parts.slice(0, middle));
  if (first.front().day && end.slice(0, std::string::npos, "w,").shape == "Y") return first;
  return months_of_span(first.front(), with_one_year(end).back());
}

Readings readings_of(const DateParts& parts) {
  if (const int run = parts.values.empty() ? 0 : parts.values.front(); is_year(run / 10'000))
    return {known_parts(run / 10'000, run / 100 % 100, run % 100)};
  const auto years = std::ranges::count(parts.shape, 'Y');
  if (years > 2) return {};
  return years == 0   ? with_short_year(parts)
         : years == 1 ? with_one_year(parts)
                      : with_two_years(parts);
}

std::optional<Date> common_part(const Readings& readings) {
  if (readings.empty()) return std::nullopt;
  Date certain = readings.front();
  for (const Date& reading : readings) {
    if (reading.year != certain.year) return std::nullopt;
    if (reading.month != certain.month) certain = {certain.year};
    if (reading.day != certain.day) certain.day.reset();
  }
  return certain;
}

/// One lies within the other.
bool overlap(const Date& one, const Date& other) {
  const auto agree = [](std::optional<int> a, std::optional<int> b) { return !a || !b || a == b; };
  return one.year == other.year && agree(one.month, other.month) && agree(one.day, other.day);
}

}  // namespace

std::string Date::iso() const {
  std::string text = fmt::format("{:04}", year);
  for (const std::optional<int> part : {month, day}) {
    if (part) text += fmt::format("-{:02}", *part);
  }
  return text;
}

std::vector<Date> readings_of_date(std::string_view written) {
  return readings_of(DateParts(written));
}

std::string iso_date(std::string_view written) {
  const std::optional<Date> certain = common_part(readings_of_date(written));
  return certain ? certain->iso() : "";
}

std::vector<std::string> iso_dates(const std::vector<std::string_view>& written) {
  const std::vector<DateParts> all(written.begin(), written.end());
  const auto is_in_figures = [](const DateParts& parts) { return parts.shape.starts_with("nnY"); };
  const auto has_day_at = [&](std::size_t place) {
    return std::ranges::any_of(all, [&](const DateParts& parts) {
      return is_in_figures(parts) && parts.values[place] > 12;
    });
  };
  const bool is_day_first = has_day_at(0);
  const bool is_settled = is_day_first != has_day_at(1);
  std::vector<std::string> dates;
  dates.reserve(all.size());
  for (const DateParts& parts : all) {
    const std::vector<int>& values = parts.values;
    const std::optional<Date> date =
        is_settled && is_in_figures(parts)
            ? known_parts(values[2], values[is_day_first ? 1 : 0], values[is_day_first ? 0 : 1])
            : common_part(readings_of(parts));
    dates.push_back(date ? date->iso() : "");
  }
  return dates;
}

bool is_certain_date(std::string_view written) {
  const Readings readings = readings_of_date(written);
  if (readings.size() != 1) return trim(written).empty();
  return std::ranges::count_if(written, is_digit) <=
         std::ranges::count_if(readings.front().iso(), is_digit);
}

std::optional<int> year_in(std::string_view written) {
  const std::optional<Date> certain = common_part(readings_of_date(written));
  return certain ? std::optional(certain->year) : std::nullopt;
}

bool may_be_same_date(std::string_view one, std::string_view other) {
  // The month of "3 mars 2025" is not understood, but that is not "10 novembre 2025".
  const DateParts first(one);
  const DateParts second(other);
  if (first.shape == "nwY" && second.shape == "nwY" && first.values != second.values) return false;
  const Readings ones = readings_of(first);
  const Readings others = readings_of(second);
  return ones.empty() || others.empty() ||
         std::ranges::find_first_of(ones, others, overlap) != ones.end();
}

bool is_only_a_date(std::string_view text) {
  const DateParts all(text);
  const DateParts parts = all.slice(0, std::string::npos, "u,");
  const auto months = std::ranges::count(parts.shape, 'M');
  if (months == 0)
    return is_one_of(parts.shape, "Ynn nnY") && !contains(text, ' ') &&
           with_one_year(all).front().day;
  // A word that starts with a figure may be a time, such as "7pm".
  const auto belongs = [](std::string_view word) {
    return is_digit(word.front()) || !contains(DateParts(word).shape, 'w');
  };
  const std::vector<int> days = parts.slice(0, std::string::npos, "YMw").values;
  if (days.empty() || !std::ranges::all_of(split(text, " ,.:"), belongs)) return false;
  // "Jan - May 30-34" has two players and a result.
  const bool is_span = is_one_of(parts.slice(0, std::string::npos, "Y").shape, "nMnM MnMn");
  return months == 1 ? days.front() <= 31 : is_span && std::ranges::max(days) <= 31;
}

std::string local_time(const char* layout) {
  const std::time_t now = std::time(nullptr);
  std::tm parts = {};
  std::array<char, 100> text = {};
  return {text.data(), std::strftime(text.data(), text.size(), layout, localtime_r(&now, &parts))};
}

}  // namespace outflank
