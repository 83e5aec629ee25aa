#pragma once

#include <array>
#include <optional>

#include "outflank/board/rules.hpp"
#include "outflank/board/score.hpp"
#include "outflank/board/sides.hpp"

namespace outflank {

/// How some games ended for one side. A game without a result counts only among the `games`.
struct Results {
  int games = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  /// `outcome` is Black's.
  void add(std::optional<Outcome> outcome, Side side) {
    ++games;
    if (!outcome) return;
    std::array counts = {&losses, &draws, &wins};
    ++*counts[1 + static_cast<int>(*outcome) * sign_of(side)];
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
