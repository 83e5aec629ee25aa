#pragma once

// The evaluation network.
//
// 1. Each feature of a board (a pattern's contents, the two sides' mobility, the number of empties)
//    selects a row of weights, and the rows are summed.
// 2. A row has one block for each corner. The images of a pattern share their rows, and the blocks
//    turn with the image, so each block of the sum describes the board as seen from its corner.
// 3. The sums are clipped to 0..1 and multiplied in pairs.
// 4. Two small layers and an output layer, which differ by the stage of the game, make an
//    `Evaluation` of those products.
//
// All numbers are integers, so every instruction set gives the same values.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "outflank/search/evaluation/patterns.hpp"
#include "outflank/search/evaluation/value.hpp"

namespace outflank::tuned {

/// A vector of so many bytes. GCC drops these attributes from a plain alias inside a template.
template <typename Number, std::size_t bytes>
struct Vector {
  // NOLINTNEXTLINE(modernize-use-using)
  typedef Number Type __attribute__((vector_size(bytes), may_alias));
};

/// A fully connected layer.
template <std::size_t inputs, std::size_t outputs>
struct alignas(64) Layer {
  /// By pair of inputs, then output, as `multiply_pairs` takes them.
  std::array<std::array<std::array<std::int16_t, 2>, outputs>, inputs / 2> weights;
  std::array<std::int32_t, outputs> biases;
};

/// How far shallow searches stray from deeper ones, for ProbCut.
struct ProbeErrors {
  static constexpr int deepest = 10;  ///< Deeper searches count as this deep.
  static constexpr int empties_per_band = 8;
  static constexpr int unit = 64;

  /// Standard deviations as multiples of a board's volatility, with `unit` for 1.
  struct Errors {
    std::uint8_t of_evaluation;
    std::uint8_t of_probe;
  };
  /// By the empties, and the depth of the deeper search.
  std::array<std::array<Errors, deepest + 1>, 64 / empties_per_band> by_band;

  Errors at(int empties, int depth) const {
    return by_band[empties / empties_per_band][std::min(depth, deepest)];
  }
};

/// The weights of a network whose rows have `width` numbers for each corner.
template <int width>
struct alignas(64) BasicNetwork {
  static constexpr int corner_count = 4;
  static constexpr int block_size = width;
  static constexpr int product_count = corner_count * block_size / 2;
  static constexpr int first_count = 16;
  static constexpr int second_count = 32;
  static constexpr int hidden_count = first_count + second_count;

  /// In a row, 1 is `row_one`, and `row_zero` is added so that no byte is negative. A byte is less
  /// than twice `row_zero`, so two rows can be added without a carry.
  static constexpr int row_one = 256;
  static constexpr int row_zero = 64;
  /// In the layers, 1 has this many bits after it, in both weights and activations.
  static constexpr int fraction_bits = 10;
  /// With these limits, no sum overflows 32 bits.
  static constexpr int largest_weight = 2;
  static constexpr int largest_activation = 8;
  /// An output of 1 is so many discs.
  static constexpr int output_discs = 16;
  /// Boards with fewer empties are solved, so the network has not learnt them.
  static constexpr int least_empties = 7;

  // The rows of these features follow one another.
  static constexpr int mobility_cap = 24;
  static constexpr std::uint32_t discs_at = 0;
  static constexpr std::uint32_t access_at = discs_at + disc_patterns.weight_count;
  static constexpr std::uint32_t mobility_at = access_at + access_patterns.weight_count;
  static constexpr std::uint32_t empties_at = mobility_at + mobility_cap * mobility_cap;
  static constexpr std::uint32_t row_count = empties_at + 64;

  /// A stage is two odd or two even numbers of empties, since much depends on who will move last.
  static constexpr int stage_count = 32;
  static constexpr int stage_of(int empties) { return empties / 4 * 2 + empties % 2; }

  using Row = std::array<std::uint8_t, corner_count * block_size>;
  /// It reads both hidden layers.
  struct Output {
    std::array<std::int16_t, hidden_count> weights;
    std::int32_t bias;
  };
  struct Stage {
    Layer<product_count, first_count> first;
    Layer<first_count, second_count> second;
    Output value;
    Output volatility;
  };

  std::array<Row, row_count> rows;
  std::array<Stage, stage_count> stages;
  ProbeErrors probe_errors;
};

/// The network for standard play. Its constants hold for both networks, except for the sizes of a
/// block and of the products.
using Network = BasicNetwork<32>;
/// The network for anti, where the fewest discs win. Half the width takes half the memory.
using AntiNetwork = BasicNetwork<16>;

/// The features that are images under one symmetry, and so turn their rows alike.
struct FeatureGroup {
  struct Feature {
    std::size_t lane;         ///< Of its index, in `FeatureIndices`.
    std::uint32_t first_row;  ///< The row for index 0.
  };
  std::array<Feature, 16> features{};
  std::size_t size = 0;
  std::array<int, Network::corner_count> corner_of_block{};
};

/// The index of every feature of a board. The disc patterns leave two lanes for the counts.
using FeatureIndices = std::array<std::uint16_t, 64>;
inline constexpr std::size_t mobility_lane = 46;
inline constexpr std::size_t empties_lane = 47;
inline constexpr std::size_t access_lanes = 48;
static_assert(disc_patterns.count <= mobility_lane);
inline constexpr int feature_count = disc_patterns.count + access_patterns.count + 2;

inline constexpr auto feature_groups = [] {
  std::array<FeatureGroup, symmetries.size()> groups{};
  const auto add = [&](Symmetry turn, std::size_t lane, std::uint32_t first_row) {
    FeatureGroup& group = groups[turn.mirror_columns + 2 * turn.mirror_rows + 4 * turn.transpose];
    group.features[group.size++] = {lane, first_row};
    for (int block = 0; block < Network::corner_count; ++block) {
      const Square corner = turn({block % 2, block / 2}, 2);
      group.corner_of_block[block] = corner.column() + 2 * corner.row();
    }
  };
  for (std::size_t i = 0; i < disc_patterns.count; ++i) {
    const Pattern& pattern = disc_patterns.patterns[i];
    add(pattern.symmetry, i, Network::discs_at + pattern.offset);
  }
  for (std::size_t i = 0; i < access_patterns.count; ++i) {
    const Pattern& pattern = access_patterns.patterns[i];
    add(pattern.symmetry, access_lanes + i, Network::access_at + pattern.offset);
  }
  add({}, mobility_lane, Network::mobility_at);
  add({}, empties_lane, Network::empties_at);
  return groups;
}();

}  // namespace outflank::tuned
