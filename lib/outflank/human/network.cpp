#include "outflank/human/network.hpp"

#include <algorithm>

#include "outflank/search/evaluation/weights.hpp"

namespace outflank::human {
namespace {

/// The sums are made in one fixed order, so they are the same with any instruction set.
template <std::size_t inputs, std::size_t outputs>
void add_layer(const std::array<float, inputs>& input, const Network::Layer<inputs, outputs>& layer,
               std::array<float, outputs>& sums) {
  for (std::size_t i = 0; i <= inputs; ++i) {
    const float factor = i < inputs ? input[i] : 1;
    for (std::size_t o = 0; o < outputs && factor != 0; ++o) sums[o] += factor * layer[i][o];
  }
}

void rectify(std::array<float, width>& sums) {
  for (float& sum : sums) sum = std::max(sum, 0.0F);
}

template <typename Row>
std::string_view bytes_in(std::span<const Row> rows) {
  return {reinterpret_cast<const char*>(rows.data()), rows.size_bytes()};
}

}  // namespace

Appeal Network::appeal_of(const MoveFeatures& move) const {
  std::array<std::int16_t, width> steps{};
  for (const std::uint16_t pattern : move.patterns()) {
    for (std::size_t i = 0; i < width; ++i)
      steps[i] = static_cast<std::int16_t>(steps[i] + patterns[pattern][i]);
  }
  std::array<float, width> lower{};
  for (std::size_t i = 0; i < width; ++i) lower[i] = static_cast<float>(steps[i]) / pattern_steps;
  add_layer(move.measures, first, lower);
  rectify(lower);
  std::array<float, width> upper{};
  add_layer(lower, second, upper);
  rectify(upper);
  std::array<float, 2> outputs{};
  add_layer(upper, last, outputs);
  return {outputs[0], outputs[1]};
}

Model Model::built_in() {
  const std::string_view bytes = tuned::built_in_human_model();
  const std::string_view table = bytes.substr(sizeof(Network));
  const std::size_t count = table.size() / (sizeof(std::uint32_t) + sizeof(std::uint8_t));
  return {reinterpret_cast<const Network*>(bytes.data()),
          {{reinterpret_cast<const std::uint32_t*>(table.data()), count},
           {reinterpret_cast<const std::uint8_t*>(table.data() + table.size() - count), count}}};
}

std::string Model::pack() const {
  return tuned::pack_human_model(std::string(bytes_in(std::span(network, 1)))
                                     .append(bytes_in(known.keys))
                                     .append(bytes_in(known.steps)));
}

}  // namespace outflank::human
