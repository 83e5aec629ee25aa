#pragma once

#include <optional>

#include "outflank/search/solver.hpp"
#include "protocol/channel.hpp"

namespace outflank::cli {

struct EngineSettings {
  Rules rules;
  std::optional<int> depth;
  std::optional<int> exact_empties;

  /// What is not set follows the usual reach: a deeper search goes with an earlier solve.
  Reach reach(const Position& position) const {
    const Reach usual = Solver::quick_reach(position);
    const int plies = depth.value_or(usual.depth);
    return {plies, exact_empties.value_or(usual.exact_empties +
                                          (plies - usual.depth) / (plies > usual.depth ? 2 : 1))};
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
