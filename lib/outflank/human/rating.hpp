#pragma once

// The one scale on which the strength of people, and of the computer's levels, is stated. It is
// that of the online site eOthello, whose games in the training data run from about 1000 to 2300.

#include <optional>

#include "outflank/board/range.hpp"

namespace outflank::human {

/// That of a typical player in the tournament archive.
inline constexpr int tournament_rating = 2050;
/// The ratings that may be asked for.
inline constexpr Range rating_range = {0, 2600};
/// The model has seen no weaker players, so what it says of them is an extrapolation.
inline constexpr int least_seen_rating = 1000;

/// Both are rounded to tens.
struct RatingEstimate {
  int rating;
  int error;  ///< One standard deviation.
};

/// What some games show of a player's rating. That of several games is the sum of each one's.
struct Strength {
  double games = 0;   ///< A game with few choices counts for less than 1.
  double rating = 0;  ///< The mean of the ratings that they suggest.

  Strength& operator+=(const Strength& more);
  /// It leans towards the usual rating, the more so the fewer the games. There is none without any.
  std::optional<RatingEstimate> estimate() const;
};

}  // namespace outflank::human
