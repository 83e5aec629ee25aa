#pragma once

// A model of which move a tournament player picks. A small neural network turns each move's traits
// into its appeal, and the softmax of the appeals gives each move's chance of being picked.

#include <array>
#include <vector>

#include "outflank/search/solver.hpp"

namespace outflank {

inline constexpr std::size_t appeal_trait_count = 40;
/// Each is of the order of 1. The first is always 1, and the last is `era_trait`.
using AppealTraits = std::array<double, appeal_trait_count>;
/// Decades before today's play. Only the fit sets it, so that old games teach without misleading.
inline constexpr std::size_t era_trait = appeal_trait_count - 1;

/// For each of `moves`, the scored moves of `position` that are on offer. They are the same in a
/// mirror image.
std::vector<AppealTraits> appeal_traits(const Position& position,
                                        const std::vector<AssessedMove>& moves, Square solution,
                                        Solver& solver);

struct AppealNetwork {
  /// The appeal is the sum of the first row's output, and of the next rows' where those are
  /// positive; the first half of them are added, and the others subtracted.
  static constexpr std::size_t row_count = 25;
  std::array<AppealTraits, row_count> rows{};

  /// From data/appeal.txt, which has the rows as `outflank-fit-difficulty` prints them.
  static const AppealNetwork& built_in();

  /// The slope of the appeal in each row's output.
  std::array<double, row_count> slopes(const AppealTraits& traits) const;
  /// The chance that each move is picked.
  std::vector<double> pick_chances(const std::vector<AppealTraits>& moves) const;
};

}  // namespace outflank
