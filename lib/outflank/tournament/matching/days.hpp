#pragma once

// Dates, as far as they can tell that a sheet is not of an event.

#include <string_view>
#include <vector>

#include "outflank/board/range.hpp"
#include "outflank/tournament/results.hpp"

namespace outflank {

/// Some spans of days, counted from 1970. Without any, it stands for every day.
struct Days {
  std::vector<Range> spans;

  bool overlaps(const Days& other) const;
};

/// All the days that `date` can mean: a whole year for "2022", and two days for "05/03/2024". Text
/// without a year can mean any.
Days days_meant(std::string_view date);

/// The days on which a game of the event can have been played.
Days days_of(const EventResults& results, const Pairing& pairing);

}  // namespace outflank
