#pragma once

// The dates of games, which records write in many ways.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

/// A day, or a whole month or year if no more is known.
struct Date {
  int year;
  std::optional<int> month;
  std::optional<int> day;  ///< Only with a month.

  /// As "2025-03-14", "2025-03" or "2025". Such texts sort by time.
  std::string iso() const;
};

/// The ways in which a written date can be read. "03/04/2025" has two, since countries differ on
/// which is the month. A span of days gives its months. A text without a year has no reading.
std::vector<Date> readings_of_date(std::string_view written);

/// The part on which all those readings agree, as `Date::iso` writes it. It may be empty.
std::string iso_date(std::string_view written);
/// The same for dates from one hand. If some show that the day comes first, as "25/03/2025" does,
/// and none that the month does, then "03/04/2025" is read alike; and the other way round.
std::vector<std::string> iso_dates(const std::vector<std::string_view>& written);
/// Whether `iso_date` has all that is written. An empty text has.
bool is_certain_date(std::string_view written);
/// The year of `iso_date`.
std::optional<int> year_in(std::string_view written);

/// Whether a result of `iso_date` has the day.
inline bool is_whole_date(std::string_view iso) {
  return iso.size() == std::string_view("2025-03-14").size();
}

/// Whether `text` is no more than a date such as "Sunday 15 March 2026", "15 March" or
/// "15/03/2026".
bool is_only_a_date(std::string_view text);

/// The time of day and the date here, in a layout of `strftime`.
std::string local_time(const char* layout);

/// Whether two results of `iso_date` may be the same day.
inline bool may_be_same_day(std::string_view one, std::string_view other) {
  return one.starts_with(other) || other.starts_with(one);
}
/// The same for dates as they are written. "03/04/2025" may be two days, but not "10/11/2025".
bool may_be_same_date(std::string_view one, std::string_view other);

}  // namespace outflank
