#pragma once

// The trained numbers. Each struct is, byte for byte, a file in data/ that the trainer writes and
// the build puts into the library, so nothing is read or unpacked at start-up.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "outflank/search/tuned/patterns.hpp"

namespace outflank::tuned {

static_assert(std::endian::native == std::endian::little, "the weight files are little-endian");

/// An estimate of a score, in eighths of a disc.
using Value = int;
inline constexpr Value disc = 8;

struct EvaluationWeights {
  /// A stage of the game starts at each of these numbers of empties. It has one phase for odd
  /// numbers and one for even, because much depends on who will move last.
  static constexpr std::array<int, 8> stages = {0, 8, 12, 16, 20, 24, 32, 40};
  static constexpr int phase_count = 2 * stages.size();
  static constexpr auto phase_of = [] {
    std::array<std::uint8_t, 65> phases{};
    for (int empties = 0; empties <= 64; ++empties) {
      const auto stage =
          std::upper_bound(stages.begin(), stages.end(), empties) - stages.begin() - 1;
      phases[empties] = static_cast<std::uint8_t>(2 * stage + empties % 2);
    }
    return phases;
  }();

  // A phase holds these tables, one after another.
  static constexpr int mobility_cap = 24;
  static constexpr std::uint32_t discs_at = 0;
  static constexpr std::uint32_t access_at = discs_at + disc_patterns.weight_count;
  static constexpr std::uint32_t mobility_at = access_at + access_patterns.weight_count;
  static constexpr std::uint32_t empties_at = mobility_at + mobility_cap * mobility_cap;
  static constexpr std::uint32_t phase_size = empties_at + 65;

  std::array<std::array<std::int8_t, phase_size>, phase_count> phases;

  /// For ProbCut: the standard deviation between a search and its shallow probe, in eighths of a
  /// disc, by empties / 8 and depth.
  static constexpr int deepest_measured = 8;
  std::array<std::array<std::uint8_t, deepest_measured + 1>, 9> probe_error;
};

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
  static constexpr int lead_count = 16;
  /// A pattern weight counts for this much in a key.
  static constexpr int pattern_scale = 4;
  /// Positions with more empties use the weights of this many.
  static constexpr int deepest = 16;

  struct Level {
    std::array<std::int64_t, trait_count> traits;  ///< As wide as the lanes that they are added to.
    std::array<std::int16_t, lead_count> leads;
  };
  std::array<Level, deepest + 1> by_empties;
  /// For positions with an even, and an odd, number of empties.
  std::array<std::array<std::int8_t, ordering_patterns.weight_count>, 2> patterns;
};

struct Weights {
  const EvaluationWeights* evaluation;
  const OrderingWeights* ordering;
};

Weights built_in_weights();

}  // namespace outflank::tuned
