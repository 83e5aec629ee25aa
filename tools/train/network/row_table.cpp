#include "train/network/row_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "outflank/search/evaluation/network.hpp"

// NOLINTBEGIN(*-c-arrays): std::array would drop the vectors' attributes.
namespace outflank::train {
namespace {

using namespace tuned;

constexpr int corners_per_row = Network::corner_count;
template <typename Net>
constexpr int pairs_per_block = Net::block_size / 2;
/// The first factors of a block's pairs, then the second ones.
template <typename Net>
using Block = typename Vector<std::int16_t, 2 * Net::block_size>::Type;

/// A weight has so many more bits than in the finished network.
constexpr int extra_bits = 7;
constexpr std::int16_t least_weight = -Network::row_zero * (1 << extra_bits);
constexpr std::int16_t greatest_weight = (Network::row_zero - 1) << extra_bits;
/// The halvings of a row that one board in a thousand has.
constexpr int usual_halvings = 4;
/// In place of the halvings, for a row that does not learn.
constexpr std::uint8_t never_steps = UINT8_MAX;

constexpr auto corner_of_block = [] {
  std::array<std::array<int, corners_per_row>, feature_count> by_feature{};
  std::size_t feature = 0;
  for (const FeatureGroup& group : feature_groups) {
    for (std::size_t i = 0; i < group.size; ++i) by_feature[feature++] = group.corner_of_block;
  }
  return by_feature;
}();

template <typename Net>
Block<Net>* blocks_of(const HugePages& memory, std::size_t row) {
  return static_cast<Block<Net>*>(memory.data()) + row * corners_per_row;
}

/// Where a byte of a finished row stands within its block.
template <typename Net>
int lane_of(std::size_t byte) {
  return static_cast<int>(byte % 2 * pairs_per_block<Net> + byte % Net::block_size / 2);
}

template <typename Weights>
Weights rounded(Weights weights) {
  return (weights + (1 << (extra_bits - 1))) >> extra_bits;
}

}  // namespace

template <typename Net>
auto RowTable<Net>::select(Board board) -> Selection {
  const FeatureIndices indices = portable::feature_indices(board, portable::legal_moves(board));
  Selection selection;
  std::size_t feature = 0;
#pragma GCC unroll 8
  for (const FeatureGroup& group : feature_groups) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < group.size; ++i)
      selection[feature++] = group.features[i].first_row + indices[group.features[i].lane];
  }
  return selection;
}

template <typename Net>
RowTable<Net>::RowTable(const Net& network)
    : memory_(2 * sizeof network.rows), halvings_(Network::row_count, usual_halvings) {
  for (std::size_t row = 0; row < Network::row_count; ++row) {
    for (std::size_t byte = 0; byte < sizeof(typename Net::Row); ++byte) {
      blocks_of<Net>(memory_, row)[byte / Net::block_size][lane_of<Net>(byte)] =
          static_cast<std::int16_t>((network.rows[row][byte] << extra_bits) + least_weight);
    }
  }
}

template <typename Net>
void RowTable<Net>::write(Net& network) const {
  for (std::size_t row = 0; row < Network::row_count; ++row) {
    for (std::size_t byte = 0; byte < sizeof(typename Net::Row); ++byte) {
      const Block<Net> block = rounded(blocks_of<Net>(memory_, row)[byte / Net::block_size]);
      network.rows[row][byte] =
          static_cast<std::uint8_t>(block[lane_of<Net>(byte)] + Network::row_zero);
    }
  }
}

template <typename Net>
void RowTable<Net>::set_rates(std::span<const Board> boards) {
  std::vector<double> shares(Network::row_count, 1e-4);
  for (const Board board : boards) {
    for (const std::uint32_t row : select(board))
      shares[row] += 1.0 / static_cast<double>(boards.size());
  }
  std::ranges::transform(shares, halvings_.begin(), [](double share) {
    return static_cast<std::uint8_t>(usual_halvings + std::lround(std::log2(share / 1e-3) / 2));
  });
}

template <typename Net>
void RowTable<Net>::learn_only(std::span<const std::size_t> rows) {
  const auto old = std::exchange(halvings_, std::vector(Network::row_count, never_steps));
  for (const std::size_t row : rows) halvings_[row] = old[row];
}

template <typename Net>
void RowTable<Net>::forward(const Selection& selection, Factors& factors,
                            Products& products) const {
  Block<Net> sums[corners_per_row] = {};
#pragma GCC unroll 64
  for (std::size_t feature = 0; feature < selection.size(); ++feature) {
    const Block<Net>* row = blocks_of<Net>(memory_, selection[feature]);
#pragma GCC unroll 4
    for (int block = 0; block < corners_per_row; ++block)
      sums[corner_of_block[feature][block]] += rounded(row[block]);
  }
  std::int16_t levels[corners_per_row][2][pairs_per_block<Net>];
  std::memcpy(levels, sums, sizeof levels);
  for (int corner = 0; corner < corners_per_row; ++corner) {
    for (int factor = 0; factor < 2; ++factor) {
      for (int pair = 0; pair < pairs_per_block<Net>; ++pair) {
        const int level = std::min<int>(std::max<int>(levels[corner][factor][pair], 0), 255);
        factors[factor][corner * pairs_per_block<Net> + pair] =
            static_cast<float>(level) / Network::row_one;
      }
    }
  }
  for (std::size_t i = 0; i < products.size(); ++i) products[i] = factors[0][i] * factors[1][i];
}

template <typename Net>
void RowTable<Net>::step(const Selection& selection, const Factors& factors, const Products& slopes,
                         float rate, Random& random) {
  constexpr float top = (Network::row_one - 1.0F) / Network::row_one;
  constexpr float longest = 30'000;
  const float scale = -rate * (Network::row_one << (extra_bits + usual_halvings));
  std::int16_t lengths[corners_per_row][2][pairs_per_block<Net>];
  for (int corner = 0; corner < corners_per_row; ++corner) {
    for (int factor = 0; factor < 2; ++factor) {
      for (int pair = 0; pair < pairs_per_block<Net>; ++pair) {
        const int i = corner * pairs_per_block<Net> + pair;
        const float own = factors[factor][i];
        const float length = scale * slopes[i] * factors[1 - factor][i];
        const float within = std::min(std::max(length, -longest), longest);
        const bool is_free = static_cast<int>(own > 0) + static_cast<int>(own < top) == 2;
        lengths[corner][factor][pair] = static_cast<std::int16_t>(is_free ? within : 0);
      }
    }
  }
  Block<Net> steps[corners_per_row];
  std::memcpy(steps, lengths, sizeof steps);

  const std::uint64_t noise = random.next();
#pragma GCC unroll 64
  for (std::size_t feature = 0; feature < selection.size(); ++feature) {
    Block<Net>* row = blocks_of<Net>(memory_, selection[feature]);
    const int halvings = halvings_[selection[feature]];
    if (halvings == never_steps) continue;
    const auto dither = static_cast<std::int16_t>((noise >> feature % 32) % (1U << halvings));
#pragma GCC unroll 4
    for (int block = 0; block < corners_per_row; ++block) {
      Block<Net> moved =
          row[block] + ((steps[corner_of_block[feature][block]] + dither) >> halvings);
      moved = moved > least_weight ? moved : Block<Net>{} + least_weight;
      row[block] = moved < greatest_weight ? moved : Block<Net>{} + greatest_weight;
    }
  }
}

template class RowTable<Network>;
template class RowTable<AntiNetwork>;

}  // namespace outflank::train
// NOLINTEND(*-c-arrays)
