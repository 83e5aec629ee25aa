#pragma once

#include <array>
#include <cstdint>

#include "outflank/search/evaluation/patterns.hpp"

namespace outflank::tuned {

/// What the ordering knows of a move. The first three are counts, the others yes or no.
struct Trait {
  enum Index : std::uint8_t {
    flips,
    replies,
    safe_replies,  ///< Those that are not beside an empty corner.
    corner,
    x_square,  ///< Beside an empty corner.
    inner_square,
    odd_quadrant,
    empty_nearby,
    reply_nearby,
    corner_reply,
    kinds
  };
};

/// Ranks the children of a position by how soon they are expected to end its proof. The sum of the
/// weights that apply is a child's key, and the least key is searched first.
struct OrderingWeights {
  static constexpr int trait_count = Trait::kinds;
  /// A pattern weight counts for this much in a key.
  static constexpr int pattern_scale = 4;
  /// Positions with more empties use the weights of this many.
  static constexpr int deepest = 16;

  struct Level {
    std::array<std::int64_t, trait_count> traits;  ///< As wide as the lanes that they are added to.
  };
  std::array<Level, deepest + 1> by_empties;
  /// For positions with an even, and an odd, number of empties.
  std::array<std::array<std::int8_t, ordering_patterns.weight_count>, 2> patterns;
};

}  // namespace outflank::tuned
