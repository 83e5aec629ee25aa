#include "train/least_squares.hpp"

#include <cstddef>
#include <numeric>

namespace outflank::train {
namespace {

double dot(const std::vector<float>& a, const std::vector<float>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

float Equation::sum(std::span<const float> weights) const {
  // Four sums, so that the additions need not wait for each other.
  static_assert(std::tuple_size_v<decltype(terms)> % 4 == 0);
  std::array<float, 4> sums{};
  for (std::size_t i = 0; i < terms.size(); i += 4) {
    for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += weights[terms[i + lane]];
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void fit_least_squares(std::span<const Equation> equations, std::span<const float> prior,
                       float pull, int steps, std::vector<float>& weights) {
  const std::size_t size = weights.size();
  std::vector<float> residual(size);
  std::vector<float> diagonal(size, pull);  // The preconditioner.
  for (std::size_t i = 0; i < size; ++i) residual[i] = pull * (prior[i] - weights[i]);
  for (const Equation& equation : equations) {
    const float error = equation.label - equation.sum(weights);
    for (const std::uint32_t term : equation.terms) {
      residual[term] += error;
      diagonal[term] += 1;
    }
  }

  std::vector<float> scaled(size);
  std::vector<float> direction(size);
  std::vector<float> image(size);
  double previous_slope = 1;
  for (int iteration = 0; iteration < steps; ++iteration) {
    for (std::size_t i = 0; i < size; ++i) scaled[i] = residual[i] / diagonal[i];
    const double slope = dot(residual, scaled);
    if (slope == 0) return;
    const auto momentum = static_cast<float>(slope / previous_slope);
    previous_slope = slope;
    for (std::size_t i = 0; i < size; ++i) {
      direction[i] = scaled[i] + momentum * direction[i];
      image[i] = pull * direction[i];
    }
    for (const Equation& equation : equations) {
      const float change = equation.sum(direction);
      for (const std::uint32_t term : equation.terms) image[term] += change;
    }
    const auto step = static_cast<float>(slope / dot(direction, image));
    for (std::size_t i = 0; i < size; ++i) {
      weights[i] += step * direction[i];
      residual[i] -= step * image[i];
    }
  }
}

}  // namespace outflank::train
