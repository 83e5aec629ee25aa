#pragma once

#include <optional>

#include "outflank/search/solver.hpp"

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

/// Each serves standard input and output until "quit" or the end of input.
void serve_nboard(EngineSettings settings, Solver& solver);
void serve_gtp(EngineSettings settings, Solver& solver);

}  // namespace outflank::cli
