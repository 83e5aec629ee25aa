#include "outflank/tournament/matching/days.hpp"

#include <algorithm>
#include <chrono>

#include "outflank/records/fields/dates.hpp"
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

/// The days of one of the `readings_of_date`.
Days days_in(std::string_view reading) {
  namespace chrono = std::chrono;
  const std::vector<std::string_view> parts = split(reading, "-");
  const auto part = [&](std::size_t index, int otherwise) {
    return index < parts.size() ? parse_int(parts[index]).value_or(0) : otherwise;
  };
  const auto number = [](chrono::sys_days day) {
    return static_cast<int>(day.time_since_epoch().count());
  };
  const chrono::year year(part(0, 0));
  const int first = number(year / part(1, 1) / part(2, 1));
  return {first, is_whole_date(reading) ? first : number(year / part(1, 12) / chrono::last)};
}

}  // namespace

Days days_meant(std::string_view date) {
  const std::vector<std::string> readings = readings_of_date(date);
  if (readings.empty()) return {};
  const auto [earliest, latest] = std::ranges::minmax(readings);
  return {days_in(earliest).first, days_in(latest).last};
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
