#include "outflank/tournament/matching/days.hpp"

#include <algorithm>
#include <chrono>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// A sheet may be dated in another time zone.
constexpr int days_of_slack = 1;
/// Results often give only the first day of an event.
constexpr int longest_event_days = 5;
/// The date of PAPP's work file is the day on which it was begun, which may be weeks before its
/// end.
constexpr int longest_work_file_days = 90;

std::optional<int> day_number(int year, int month, int day) {
  if (month < 1 || month > 12 || day < 1 || day > 31) return std::nullopt;
  const std::chrono::sys_days date = std::chrono::year(year) / month / day;
  return static_cast<int>(date.time_since_epoch().count());
}

}  // namespace

Days days_meant(std::string_view date) {
  const std::optional<int> year = year_in(date);
  if (!year || *year < 1900 || *year > 2200) return {};
  // With the month in words, one day has only two numbers: itself and the year.
  const std::string iso = iso_date(date);
  const auto numbers = std::ranges::count_if(split(date, " ,./-"), [](std::string_view word) {
    return is_digit(word.front()) && !contains(word, ':');
  });
  const std::vector<std::string_view> parts = split(numbers <= 2 ? iso : date, "./-T ");
  const auto number = [&](std::size_t i) {
    return i < parts.size() ? parse_int(parts[i]).value_or(0) : 0;
  };
  std::optional<int> one;
  std::optional<int> other;
  if (number(0) == year) {
    one = day_number(*year, number(1), number(2));
  } else if (number(2) == year) {
    one = day_number(*year, number(1), number(0));
    other = day_number(*year, number(0), number(1));
  }
  // Anything after the day, unless it is a time, may make a longer span of it.
  if ((!one && !other) || (parts.size() > 3 && !contains(parts[3], ':')))
    return {day_number(*year, 1, 1).value_or(0), day_number(*year, 12, 31).value_or(0)};
  return {std::min(one.value_or(INT_MAX), other.value_or(INT_MAX)),
          std::max(one.value_or(INT_MIN), other.value_or(INT_MIN))};
}

Days days_of(const EventResults& results, const Pairing& pairing) {
  const Days start = days_meant(pairing.date.empty() ? results.date : pairing.date);
  if (start.last == Days().last) return start;
  const Days end = days_meant(results.last_date);
  const int last = end.last != Days().last
                       ? std::max(end.last, start.last) + days_of_slack
                       : start.last + (results.is_papp_work_file() ? longest_work_file_days
                                                                   : longest_event_days);
  // A start that is only a year gets no slack, or the games of the next one would fit.
  const bool is_year = start.last - start.first >= 364;
  return is_year ? start : Days{start.first - days_of_slack, last};
}

}  // namespace outflank
