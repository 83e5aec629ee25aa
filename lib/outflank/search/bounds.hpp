#pragma once

#include <algorithm>
#include <optional>

#include "outflank/board/position.hpp"

namespace outflank {

/// The scores from `lower` to `upper`, both included.
struct Bounds {
  Score lower;
  Score upper;

  /// Every score that the rules allow.
  static constexpr Bounds widest(const Rules& rules) {
    return {-rules.square_count(), rules.square_count()};
  }

  constexpr bool is_exact() const { return lower == upper; }
  constexpr Score clamp(Score score) const { return std::clamp(score, lower, upper); }
  constexpr std::optional<Outcome> outcome() const {
    if (outcome_of(lower) != outcome_of(upper)) return std::nullopt;
    return outcome_of(lower);
  }

  /// The same scores, as the other side sees them.
  constexpr Bounds operator-() const { return {-upper, -lower}; }
  friend constexpr bool operator==(Bounds, Bounds) = default;
};

}  // namespace outflank
