#pragma once

#include <optional>

#include "outflank/search/solver.hpp"
#include "protocol/channel.hpp"

namespace outflank::cli {

struct EngineSettings {
  Rules rules;
  std::optional<int> depth;
  std::optional<int> exact_empties;

  /// What is not set follows the usual budget: a deeper search goes with an earlier solve.
  Query query(const Position& position, const Limits& limits) const {
    const Rules& own = position.rules();
    Budget budget = depth ? Budget::of_depth(*depth, own) : Budget::quick(own);
    budget.exact_empties = exact_empties.value_or(budget.exact_empties);
    budget.limits = limits;
    return {.budget = budget, .is_repeatable = false};
  }
};

struct Protocol {
  /// Whether a line should stop the search that is under way.
  bool (*is_urgent)(std::string_view line);
  /// Returns at "quit" or the end of input.
  void (*serve)(Channel& channel, EngineSettings settings, Solver& solver);
};

extern const Protocol nboard;
extern const Protocol gtp;

}  // namespace outflank::cli
