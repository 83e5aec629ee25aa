#pragma once

// Runs the network that network_weights.hpp describes.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "outflank/search/evaluation/pattern_indices.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/search/kernels/kernels.hpp"

// NOLINTBEGIN(*-c-arrays): std::array would drop the vectors' attributes.
OUTFLANK_BEGIN_TARGET

/// `moves` are the legal moves of `board`.
[[gnu::always_inline]] inline FeatureIndices feature_indices(Board board, Bits moves) {
  const Bits other_moves = legal_moves(board.after_pass());
  const auto discs = pattern_indices<48, 2>(disc_places, {board.player, board.opponent});
  const auto access = pattern_indices<16, 3>(
      access_places, {board.player | (moves & ~other_moves),
                      board.opponent | (other_moves & ~moves), moves | other_moves});
  FeatureIndices indices;
  std::memcpy(indices.data(), discs.data(), sizeof discs);
  std::memcpy(&indices[access_lanes], access.data(), sizeof access);
  constexpr int most = Network::mobility_cap - 1;
  indices[mobility_lane] = static_cast<std::uint16_t>(
      Network::mobility_cap * std::min(count(moves), most) + std::min(count(other_moves), most));
  indices[empties_lane] = static_cast<std::uint16_t>(count(board.empties()));
  return indices;
}

template <typename Net>
using Products = std::array<std::int16_t, Net::product_count>;

/// Sums the features' rows, and multiplies the sums in pairs.
///
/// A pair is the two bytes of a word. Widening each byte would cost more than adding whole words
/// and, apart from them, their high bytes; the sum of the low bytes is the difference.
template <typename Net>
[[gnu::always_inline]] inline void multiply_row_sums(const Net& network,
                                                     const FeatureIndices& indices,
                                                     Products<Net>& products) {
  using Pairs [[gnu::vector_size(sizeof(Words)), gnu::may_alias]] = std::uint16_t;
  constexpr std::size_t per_row = sizeof(typename Net::Row) / sizeof(Pairs);
  // A vector may hold more than a block, so blocks are moved in parts that never do.
  constexpr std::size_t part_size = std::min<std::size_t>(sizeof(Pairs), Net::block_size);
  using Part = typename Vector<std::uint16_t, part_size>::Type;
  using SignedPart = typename Vector<std::int16_t, part_size>::Type;
  constexpr std::size_t per_block = Net::block_size / part_size;
  constexpr std::size_t part_count = Network::corner_count * per_block;

  Part words[part_count] = {};
  Part highs[part_count] = {};
#pragma GCC unroll 8
  for (const FeatureGroup& group : feature_groups) {
    Pairs group_words[per_row] = {};
    Pairs group_highs[per_row] = {};
    const auto row = [&](std::size_t i) __attribute__((always_inline)) {
      const auto [lane, first_row] = group.features[i];
      return reinterpret_cast<const Pairs*>(&network.rows[first_row] + indices[lane]);
    };
#pragma GCC unroll 8
    for (std::size_t i = 0; i < group.size; i += 2) {
#pragma GCC unroll 8
      for (std::size_t at = 0; at < per_row; ++at) {
        const Pairs both = i + 1 < group.size ? row(i)[at] + row(i + 1)[at] : row(i)[at];
        group_words[at] += both;
        group_highs[at] += both >> 8;
      }
    }
#pragma GCC unroll 8
    for (std::size_t part = 0; part < part_count; ++part) {
      const std::size_t to = group.corner_of_block[part / per_block] * per_block + part % per_block;
      words[to] += reinterpret_cast<const Part*>(group_words)[part];
      highs[to] += reinterpret_cast<const Part*>(group_highs)[part];
    }
  }

  const auto clip = [](Part sum) __attribute__((always_inline)) {
    constexpr SignedPart top = SignedPart{} + (Network::row_one - 1);
    auto level = reinterpret_cast<SignedPart>(sum - feature_count * Network::row_zero);
    level = level > 0 ? level : SignedPart{};
    return reinterpret_cast<Part>(level < top ? level : top);
  };
#pragma GCC unroll 8
  for (std::size_t part = 0; part < part_count; ++part) {
    const Part product = clip(words[part] - (highs[part] << 8)) * clip(highs[part]);
    reinterpret_cast<Part*>(products.data())[part] = product >> (16 - Network::fraction_bits);
  }
}

using Narrow [[gnu::vector_size(sizeof(Sums) / 2)]] = std::int16_t;

/// Writes the layer's rectified outputs to `results`.
template <std::size_t inputs, std::size_t outputs>
[[gnu::always_inline]] inline void run_layer(const Layer<inputs, outputs>& layer,
                                             const std::int16_t* activations,
                                             std::int16_t* results) {
  constexpr std::size_t width = sizeof(Sums) / sizeof(std::int32_t);
  constexpr std::int32_t top = Network::largest_activation << Network::fraction_bits;
  // Two chains of additions run side by side.
  Sums sums[2][outputs / width] = {};
  std::memcpy(sums[0], layer.biases.data(), sizeof layer.biases);
#pragma GCC unroll 32
  for (std::size_t pair = 0; pair < inputs / 2; ++pair) {
    std::int32_t both = 0;
    std::memcpy(&both, activations + 2 * pair, sizeof both);
    const auto* weights = reinterpret_cast<const Words*>(layer.weights[pair].data());
#pragma GCC unroll 8
    for (std::size_t at = 0; at < outputs / width; ++at)
      sums[pair % 2][at] += multiply_pairs(reinterpret_cast<Words>(Sums{} + both), weights[at]);
  }
#pragma GCC unroll 8
  for (std::size_t at = 0; at < outputs / width; ++at) {
    Sums level = (sums[0][at] + sums[1][at]) >> Network::fraction_bits;
    level = level > 0 ? level : Sums{};
    const Narrow narrow = __builtin_convertvector(level < top ? level : Sums{} + top, Narrow);
    std::memcpy(results + at * width, &narrow, sizeof narrow);
  }
}

using Hidden = std::array<std::int16_t, Network::hidden_count>;

[[gnu::always_inline]] inline Value run_output(const auto& output, const Hidden& hidden) {
  constexpr int per_value = (1 << 2 * Network::fraction_bits) / (Network::output_discs * disc);
  std::int32_t sum = output.bias;
  for (std::size_t i = 0; i < hidden.size(); ++i) sum += hidden[i] * output.weights[i];
  return sum / per_value;
}

/// `moves` are the legal moves of `board`. There must be one.
template <int width>
[[gnu::noinline]] Evaluation evaluate(const BasicNetwork<width>& network, Board board, Bits moves) {
  alignas(64) FeatureIndices indices = feature_indices(board, moves);
  keep_in_memory(indices);
  alignas(64) Products<BasicNetwork<width>> products;
  multiply_row_sums(network, indices, products);
  keep_in_memory(products);

  const auto& stage = network.stages[Network::stage_of(count(board.empties()))];
  alignas(64) Hidden hidden;
  run_layer(stage.first, products.data(), hidden.data());
  keep_in_memory(hidden);
  run_layer(stage.second, hidden.data(), &hidden[Network::first_count]);
  return {std::clamp(run_output(stage.value, hidden), -max_score * disc, max_score * disc),
          std::clamp(run_output(stage.volatility, hidden), disc / 2, 15 * disc)};
}

/// The same, by the network that `weights` have for `goal`.
[[gnu::always_inline]] inline Evaluation evaluate(const Weights& weights, Goal goal, Board board,
                                                  Bits moves) {
  return goal == Goal::most_discs ? evaluate(*weights.network, board, moves)
                                  : evaluate(*weights.anti_network, board, moves);
}

OUTFLANK_END_TARGET
// NOLINTEND(*-c-arrays)
