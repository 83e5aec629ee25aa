#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "outflank/search/tuned/patterns.hpp"

namespace outflank::train {

/// A labelled board: the weights at `terms` should sum to `label`.
struct Equation {
  std::array<std::uint32_t, tuned::disc_patterns.count + tuned::access_patterns.count + 2> terms;
  float label;

  float sum(std::span<const float> weights) const;
};

/// Improves `weights` towards the least of (squared error + `pull` * squared distance from
/// `prior`), by conjugate gradients. A weight that few equations mention stays near its prior.
void fit_least_squares(std::span<const Equation> equations, std::span<const float> prior,
                       float pull, int steps, std::vector<float>& weights);

}  // namespace outflank::train
