#pragma once

// A fully connected layer of the network in floating point, as it is while it learns.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>

namespace outflank::train {

/// Samples go through the layers this many at a time.
inline constexpr std::size_t batch_size = 32;

template <std::size_t rows, std::size_t columns>
struct alignas(64) Matrix : std::array<std::array<float, columns>, rows> {};
/// A row for each sample.
template <std::size_t columns>
using Batch = Matrix<batch_size, columns>;

/// Adds to the first `rows` of `sum` the product of `left(row, column)` and the first `inner` rows
/// of `right`.
template <std::size_t rows, std::size_t inner, std::size_t columns>
void add_product(const auto& left, const auto& right, auto& sum) {
  using Floats [[gnu::vector_size(64), gnu::may_alias]] = float;
  constexpr std::size_t width = columns * sizeof(float) / sizeof(Floats);
  constexpr std::size_t height = std::bit_floor(8 / width);  // So many rows fit in registers.
  for (std::size_t top = 0; top < rows; top += height) {
    Floats part[height][width] = {};  // NOLINT(*-c-arrays): std::array would drop the attributes.
    for (std::size_t k = 0; k < inner; ++k) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < height * width; ++i) {
        part[i / width][i % width] +=
            left(top + i / width, k) * reinterpret_cast<const Floats*>(right[k].data())[i % width];
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < height * width; ++i)
      reinterpret_cast<Floats*>(sum[top].data())[i] += part[i / width][i % width];
  }
}

template <std::size_t inputs, std::size_t outputs>
class DenseLayer {
public:
  /// The last row holds the biases.
  using Parameters = Matrix<inputs + 1, outputs>;

  const Parameters& parameters() const { return parameters_; }
  void assign(const Parameters& parameters) {
    parameters_ = parameters;
    transpose();
  }

  /// Reads the first `inputs` columns of `input`.
  void forward(const auto& input, Batch<outputs>& output) const {
    output.fill(parameters_.back());
    add_product<batch_size, inputs, outputs>(
        [&](std::size_t sample, std::size_t i) { return input[sample][i]; }, parameters_, output);
  }

  /// Given the slope of the loss by each output, notes its slope by the parameters, and adds its
  /// slope by the inputs to `input_slopes`.
  void backward(const auto& input, const Batch<outputs>& slopes, Batch<inputs>& input_slopes) {
    add_product<inputs, batch_size, outputs>(
        [&](std::size_t i, std::size_t sample) { return input[sample][i]; }, slopes, gradient_);
    for (const auto& sample : slopes) {
      for (std::size_t o = 0; o < outputs; ++o) gradient_.back()[o] += sample[o];
    }
    add_product<batch_size, outputs, inputs>(
        [&](std::size_t sample, std::size_t o) { return slopes[sample][o]; }, transposed_,
        input_slopes);
  }

  /// One step of Adam, with the slopes noted since the last. No parameter goes beyond `limit`.
  void step(float rate, float limit) {
    constexpr float mean_memory = 0.8F;
    constexpr float square_memory = 0.99F;
    unseen_share_ *= square_memory;
    rate *= std::sqrt(1 - unseen_share_);
    for (std::size_t i = 0; i <= inputs; ++i) {
      for (std::size_t o = 0; o < outputs; ++o) {
        // The tiny terms keep an idle unit's averages out of the slow, denormal numbers.
        const float slope = gradient_[i][o] + 1e-12F;
        means_[i][o] += (1 - mean_memory) * (slope - means_[i][o]);
        squares_[i][o] += (1 - square_memory) * (slope * slope + 1e-10F - squares_[i][o]);
        const float moved = parameters_[i][o] - rate * means_[i][o] / std::sqrt(squares_[i][o]);
        parameters_[i][o] = std::min(std::max(moved, -limit), limit);
      }
    }
    gradient_ = {};
    transpose();
  }

private:
  void transpose() {
    for (std::size_t i = 0; i < inputs; ++i) {
      for (std::size_t o = 0; o < outputs; ++o) transposed_[o][i] = parameters_[i][o];
    }
  }

  Parameters parameters_{};
  Matrix<outputs, inputs> transposed_{};
  Parameters gradient_{};
  Parameters means_{};
  Parameters squares_{};
  float unseen_share_ = 1;
};

}  // namespace outflank::train
