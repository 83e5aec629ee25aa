#pragma once

#include <optional>

#include "outflank/board/score.hpp"

namespace outflank {

/// How some games ended for one side. A game without a result counts only among the `games`.
struct Results {
  int games = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  void add(std::optional<Outcome> outcome) {
    ++games;
    if (outcome) ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
  }
  /// The share of the points, from 0 to 1, with half a point for a draw.
  std::optional<double> score() const {
    const int decided = wins + draws + losses;
    return decided > 0 ? std::optional((wins + draws / 2.0) / decided) : std::nullopt;
  }
};

struct Mean {
  double total = 0;
  int count = 0;

  void add(double value) {
    total += value;
    ++count;
  }
  std::optional<double> value() const {
    return count > 0 ? std::optional(total / count) : std::nullopt;
  }
};

}  // namespace outflank
