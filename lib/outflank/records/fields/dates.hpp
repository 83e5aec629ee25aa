#pragma once

// The dates of games, which records write in many ways.

#include <string>
#include <string_view>

namespace outflank {

/// As much as is certain of a written date: "2025-03-14", "2025-03", "2025", or empty. Such texts
/// sort by time. "03/04/2025" gives only the year, since countries differ on which is the month.
std::string iso_date(std::string_view written);

/// Whether a result of `iso_date` has the day.
inline bool is_whole_date(std::string_view iso) {
  return iso.size() == std::string_view("2025-03-14").size();
}

/// Whether `text` is no more than a date such as "Sunday 15 March 2026" or "15 March".
bool is_date_in_words(std::string_view text);

/// The time of day and the date here, in a layout of `strftime`.
std::string local_time(const char* layout);

/// Whether two results of `iso_date` may be the same day.
inline bool may_be_same_day(std::string_view one, std::string_view other) {
  return one.starts_with(other) || other.starts_with(one);
}
/// The same for dates as they are written. "03/04/2025" may be two days, but not "10/11/2025".
bool may_be_same_date(std::string_view one, std::string_view other);

}  // namespace outflank
