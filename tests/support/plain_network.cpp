#include "support/plain_network.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace outflank::test {
namespace {

using tuned::Network;

/// The sums of the rows, corner after corner.
template <typename Net>
std::vector<int> row_sums(const Net& network, const Position& position) {
  const SquareSet own_moves = position.legal_moves();
  const SquareSet other_moves = position.after(Move::pass()).legal_moves();
  const auto digit_of = [&](Square square, int radix) {
    if (position.player().contains(square)) return 1;
    if (position.opponent().contains(square)) return 2;
    if (radix == 3) return 0;
    if (own_moves.contains(square)) return other_moves.contains(square) ? 3 : 4;
    return other_moves.contains(square) ? 5 : 0;
  };

  std::vector<int> sums(sizeof(typename Net::Row));
  const auto add_row = [&](std::uint32_t row, Symmetry turn) {
    for (int at = 0; at < std::ssize(sums); ++at) {
      const int block = at / Net::block_size;
      const Square corner = turn({block % 2, block / 2}, 2);
      sums[(corner.column() + 2 * corner.row()) * Net::block_size + at % Net::block_size] +=
          network.rows[row][at] - Network::row_zero;
    }
  };
  const auto add_patterns = [&](const auto& set, std::uint32_t first_row) {
    for (const tuned::Pattern& pattern : std::span(set.patterns.data(), set.count)) {
      std::uint32_t row = first_row + pattern.offset;
      for (int digit = 0; digit < pattern.size(); ++digit)
        row += set.place(digit) * digit_of(tuned::to_square(pattern.square(digit)), set.radix);
      add_row(row, pattern.symmetry);
    }
  };
  add_patterns(tuned::disc_patterns, Network::discs_at);
  add_patterns(tuned::access_patterns, Network::access_at);
  const auto capped = [](SquareSet moves) {
    return std::min(moves.size(), Network::mobility_cap - 1);
  };
  add_row(Network::mobility_at + Network::mobility_cap * capped(own_moves) + capped(other_moves),
          {});
  add_row(Network::empties_at + position.empty_count(), {});
  return sums;
}

std::vector<int> layer_outputs(const auto& layer, const std::vector<int>& inputs) {
  std::vector<int> outputs;
  for (std::size_t o = 0; o < layer.biases.size(); ++o) {
    std::int64_t sum = layer.biases[o];
    for (std::size_t i = 0; i < inputs.size(); ++i)
      sum += std::int64_t{inputs[i]} * layer.weights[i / 2][o][i % 2];
    outputs.push_back(static_cast<int>(std::clamp<std::int64_t>(sum / 1024, 0, 8192)));
  }
  return outputs;
}

}  // namespace

template <typename Net>
tuned::Evaluation evaluate_plainly(const Net& network, const Position& position) {
  const std::vector<int> sums = row_sums(network, position);
  std::vector<int> products;
  for (std::size_t i = 0; i < sums.size(); i += 2)
    products.push_back(std::clamp(sums[i], 0, 255) * std::clamp(sums[i + 1], 0, 255) / 64);

  const auto& stage = network.stages[Network::stage_of(position.empty_count())];
  std::vector<int> hidden = layer_outputs(stage.first, products);
  for (const int activation : layer_outputs(stage.second, hidden)) hidden.push_back(activation);
  const auto output = [&](const auto& weights) {
    std::int64_t sum = weights.bias;
    for (std::size_t i = 0; i < hidden.size(); ++i)
      sum += std::int64_t{hidden[i]} * weights.weights[i];
    return static_cast<tuned::Value>(sum * Network::output_discs * tuned::disc / 1024 / 1024);
  };
  return {std::clamp(output(stage.value), -64 * tuned::disc, 64 * tuned::disc),
          std::clamp(output(stage.volatility), tuned::disc / 2, 15 * tuned::disc)};
}

template tuned::Evaluation evaluate_plainly(const Network&, const Position&);
template tuned::Evaluation evaluate_plainly(const tuned::AntiNetwork&, const Position&);

}  // namespace outflank::test
