#pragma once

// The network that says how much a move appeals to people, and the file that holds it.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "outflank/human/features.hpp"

namespace outflank::human {

inline constexpr std::size_t width = 64;

/// A move's chance is in proportion to the exponential of `base + slope * z`, where `z` is the
/// player's strength on the scale of `standard_strength`.
struct Appeal {
  float base;
  float slope;
};

constexpr double standard_strength(double rating) {
  return (rating - 1800) / 400;
}

inline constexpr std::size_t sign_count = 5;
/// Turns the measures of `Signs` into a rating.
struct StrengthScale {
  std::array<float, sign_count> weights;
  float error;  ///< Of the rating from one whole game.
};

/// The rows of a move's patterns and a layer over its measures are added up, and go through a
/// second layer to the two outputs. Both layers are rectified.
struct Network {
  /// The last row holds the biases.
  template <std::size_t inputs, std::size_t outputs>
  using Layer = std::array<std::array<float, outputs>, inputs + 1>;
  static constexpr float pattern_steps = 127;  ///< In a weight of 1.

  Appeal appeal_of(const MoveFeatures& move) const;

  Layer<measure_count, width> first;
  Layer<width, width> second;
  Layer<width, 2> last;
  StrengthScale strength;
  std::array<std::array<std::int8_t, width>, pattern_count> patterns;
};

/// It views data that has to outlive it.
struct Model {
  static Model built_in();
  /// The file: a header, the network, the keys of the known positions, and then their steps.
  std::string pack() const;

  const Network* network;
  KnownPositions known;
};

}  // namespace outflank::human
