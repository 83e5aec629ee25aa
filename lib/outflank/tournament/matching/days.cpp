#include "outflank/tournament/matching/days.hpp"

#include <algorithm>
#include <chrono>

#include "outflank/records/fields/dates.hpp"

namespace outflank {
namespace {

/// A sheet may be dated in another time zone.
constexpr int days_of_slack = 1;
/// Results often give only the first day of an event.
constexpr int longest_event_days = 5;
/// The date of PAPP's work file is the day on which it was begun, which may be weeks before its
/// end.
constexpr int longest_work_file_days = 90;

Range days_in(const Date& date) {
  namespace chrono = std::chrono;
  const auto number = [](chrono::sys_days day) {
    return static_cast<int>(day.time_since_epoch().count());
  };
  const chrono::year year(date.year);
  const int first = number(year / date.month.value_or(1) / date.day.value_or(1));
  return {first, date.day ? first : number(year / date.month.value_or(12) / chrono::last)};
}

}  // namespace

bool Days::overlaps(const Days& other) const {
  const auto meet = [](Range one, Range two) {
    return one.least <= two.most && two.least <= one.most;
  };
  return spans.empty() || other.spans.empty() ||
         std::ranges::find_first_of(spans, other.spans, meet) != spans.end();
}

Days days_meant(std::string_view date) {
  Days days;
  std::ranges::transform(readings_of_date(date), back_inserter(days.spans), days_in);
  return days;
}

Days days_of(const EventResults& results, const Pairing& pairing) {
  Days days = days_meant(pairing.date.empty() ? results.date : pairing.date);
  const std::vector<Range> ends = days_meant(results.last_date).spans;
  const int longest = results.is_papp_work_file() ? longest_work_file_days : longest_event_days;
  for (Range& span : days.spans) {
    // A start that is only a year gets no slack, or the games of the next one would fit.
    if (span.most - span.least >= 364) continue;
    // Of the readings of the last day, the one that is meant is the first that is not too early.
    std::optional<int> last;
    for (const Range end : ends) {
      if (end.most >= span.least) last = std::min(last.value_or(end.most), end.most);
    }
    span = {span.least - days_of_slack,
            last ? std::max(*last, span.most) + days_of_slack : span.most + longest};
  }
  return days;
}

}  // namespace outflank
