#pragma once

// The network's rows, as they are while they learn. Fitting waits on memory more than on
// arithmetic, so they are 16-bit integers, and steps too small for those are rounded at random.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "outflank/board/random.hpp"
#include "outflank/search/evaluation/network_weights.hpp"
#include "outflank/system/huge_pages.hpp"

namespace outflank::train {

/// `Net` is one of the two networks.
template <typename Net>
class RowTable {
public:
  /// The row of each feature of a board, in the order of `feature_groups`.
  using Selection = std::array<std::uint32_t, tuned::feature_count>;
  using Products = std::array<float, Net::product_count>;
  /// The two clipped sums that make each product.
  using Factors = std::array<Products, 2>;

  static Selection select(tuned::Board board);

  explicit RowTable(const Net& network);
  void write(Net& network) const;

  /// Lets each row take longer steps the rarer it is among `boards`.
  void set_rates(std::span<const tuned::Board> boards);

  /// From now on only the rows with those numbers learn.
  void learn_only(std::span<const std::size_t> rows);

  /// Sums the rows as rounded for the search, so that the fit makes up for the rounding.
  void forward(const Selection& selection, Factors& factors, Products& products) const;
  /// One step of gradient descent, given the slope of the loss by each product.
  void step(const Selection& selection, const Factors& factors, const Products& slopes, float rate,
            Random& random);

private:
  HugePages memory_;
  /// A row's steps are halved so many times.
  std::vector<std::uint8_t> halvings_;
};

}  // namespace outflank::train
