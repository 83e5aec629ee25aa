#pragma once

// Dates, as far as they can tell that a sheet is not of an event.

#include <climits>
#include <string_view>

#include "outflank/tournament/results.hpp"

namespace outflank {

/// A span of days, counted from 1970. By default it has no bounds.
struct Days {
  int first = INT_MIN;
  int last = INT_MAX;

  bool overlaps(Days other) const { return first <= other.last && other.first <= last; }
};

/// All the days that `date` can mean: a whole year for "2022", and from March to May for
/// "05/03/2024". Text without a year can mean any.
Days days_meant(std::string_view date);

/// The days on which a game of the event can have been played.
Days days_of(const EventResults& results, const Pairing& pairing);

}  // namespace outflank
