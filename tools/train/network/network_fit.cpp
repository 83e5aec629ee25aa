#include "train/network/network_fit.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "outflank/search/kernels/images.hpp"
#include "train/dense_layer.hpp"
#include "train/network/row_table.hpp"

namespace outflank::train {
namespace {

using namespace tuned;

constexpr float row_rate = 0.06F;
constexpr float layer_rate = 0.002F;
constexpr int batches_per_step = 4;  // Of the layers; the rows step after every batch.
/// Errors count by their square up to this, and in proportion beyond it (Huber's loss).
constexpr float largest_squared_error = 8.0F / Network::output_discs;
constexpr float volatility_weight = 0.25F;
/// A row is rare if a board has it with less than the first chance, and common from the second.
constexpr double rare_chance = 1e-6;
constexpr double common_chance = 1e-4;

constexpr std::size_t first_count = Network::first_count;
constexpr std::size_t second_count = Network::second_count;
constexpr std::size_t hidden_count = Network::hidden_count;
constexpr float weight_one = 1 << Network::fraction_bits;
constexpr float bias_one = weight_one * weight_one;

/// A `Network::Stage` while it learns.
template <typename Net>
struct StageLayers {
  DenseLayer<Net::product_count, first_count> first;
  DenseLayer<first_count, second_count> second;
  DenseLayer<hidden_count, 16> last;  ///< The value, the volatility, and padding to a vector.
};

/// Calls `visit(stored, learnt, one)` for each parameter: its integer in `stage`, its number in
/// the three matrices, and the integer that stands for 1.
void pair_parameters(auto& stage, auto& first, auto& second, auto& last, auto visit) {
  const auto pair_layer = [&](auto& layer, auto& matrix) {
    for (std::size_t o = 0; o < layer.biases.size(); ++o) {
      for (std::size_t i = 0; i + 1 < matrix.size(); ++i)
        visit(layer.weights[i / 2][o][i % 2], matrix[i][o], weight_one);
      visit(layer.biases[o], matrix.back()[o], bias_one);
    }
  };
  pair_layer(stage.first, first);
  pair_layer(stage.second, second);
  for (const auto& [output, column] : {std::pair(&stage.value, 0), {&stage.volatility, 1}}) {
    for (std::size_t i = 0; i < output->weights.size(); ++i)
      visit(output->weights[i], last[i][column], weight_one);
    visit(output->bias, last.back()[column], bias_one);
  }
}

void read_stage(auto stage, auto& layers) {
  auto first = layers.first.parameters();
  auto second = layers.second.parameters();
  auto last = layers.last.parameters();
  pair_parameters(stage, first, second, last, [](auto stored, float& learnt, float one) {
    learnt = static_cast<float>(stored) / one;
  });
  layers.first.assign(first);
  layers.second.assign(second);
  layers.last.assign(last);
}

void write_stage(const auto& layers, auto& stage) {
  pair_parameters(stage, layers.first.parameters(), layers.second.parameters(),
                  layers.last.parameters(), []<typename Int>(Int& stored, float learnt, float one) {
                    stored = static_cast<Int>(std::lround(learnt * one));
                  });
}

/// One of the eight mirror images of `board`.
Board random_image(Board board, Random& random) {
  const std::uint64_t choice = random.next();
  return image_of(board, {.mirror_columns = (choice & 2) != 0,
                          .mirror_rows = (choice & 1) != 0,
                          .transpose = (choice & 4) != 0});
}

/// Deals out samples in a scattered order, in which each comes once before any comes again.
class Dealer {
public:
  Dealer(const SamplesByStage& samples, Random& random) : samples_(samples), random_(random) {
    for (std::size_t stage = 0; stage < samples.size(); ++stage) {
      ends_[stage] = total_ += samples[stage].size();
      places_[stage] = random.next() % std::max<std::size_t>(samples[stage].size(), 1);
    }
  }

  std::size_t total() const { return total_; }
  /// A stage's chance is its share of the samples.
  std::size_t pick_stage() {
    return std::ranges::upper_bound(ends_, random_.next() % total_) - ends_.begin();
  }
  std::pair<Board, Value> next(std::size_t stage) {
    constexpr std::size_t prime_stride = 2'654'435'761;
    const std::vector<Sample>& samples = samples_[stage];
    const Sample sample = samples[places_[stage]];
    places_[stage] = (places_[stage] + prime_stride) % samples.size();
    __builtin_prefetch(&samples[(places_[stage] + 4 * prime_stride) % samples.size()]);
    return {random_image(sample.board(), random_), Value{sample.label}};
  }

private:
  const SamplesByStage& samples_;
  Random& random_;
  std::array<std::size_t, Network::stage_count> ends_{};
  std::array<std::size_t, Network::stage_count> places_{};
  std::size_t total_ = 0;
};

/// Copies the rectified `sums` into `hidden`, from column `first` on.
void rectify(const auto& sums, Batch<hidden_count>& hidden, std::size_t first) {
  for (std::size_t sample = 0; sample < batch_size; ++sample) {
    for (std::size_t i = 0; i < sums[sample].size(); ++i) {
      hidden[sample][first + i] =
          std::min<float>(std::max(sums[sample][i], 0.0F), Network::largest_activation);
    }
  }
}

/// Learns from one batch, and returns the sum of its errors.
template <typename Net>
float learn_batch(RowTable<Net>& rows, StageLayers<Net>& layers, Dealer& dealer, std::size_t stage,
                  float rate, Random& random) {
  std::array<typename RowTable<Net>::Selection, batch_size> selections;
  std::array<float, batch_size> labels{};
  for (std::size_t sample = 0; sample < batch_size; ++sample) {
    const auto [board, label] = dealer.next(stage);
    selections[sample] = RowTable<Net>::select(board);
    labels[sample] = static_cast<float>(label) / (disc * Network::output_discs);
  }
  std::array<typename RowTable<Net>::Factors, batch_size> factors;
  Batch<Net::product_count> products;
  for (std::size_t sample = 0; sample < batch_size; ++sample)
    rows.forward(selections[sample], factors[sample], products[sample]);

  Batch<first_count> first_sums;
  Batch<second_count> second_sums;
  Batch<hidden_count> hidden;
  Batch<16> outputs;
  layers.first.forward(products, first_sums);
  rectify(first_sums, hidden, 0);
  layers.second.forward(hidden, second_sums);
  rectify(second_sums, hidden, first_count);
  layers.last.forward(hidden, outputs);

  float errors = 0;
  Batch<16> output_slopes{};
  for (std::size_t sample = 0; sample < batch_size; ++sample) {
    const float error = outputs[sample][0] - labels[sample];
    const auto limited = [](float slope) {
      return std::clamp(slope, -largest_squared_error, largest_squared_error);
    };
    output_slopes[sample][0] = limited(error);
    output_slopes[sample][1] = volatility_weight * limited(outputs[sample][1] - std::abs(error));
    errors += std::abs(error);
  }

  Batch<hidden_count> hidden_slopes{};
  layers.last.backward(hidden, output_slopes, hidden_slopes);
  Batch<first_count> first_slopes{};
  Batch<second_count> second_slopes{};
  // No slope passes through a unit that is cut off.
  const auto add_passing = [&](auto& slopes, std::size_t first) {
    for (std::size_t sample = 0; sample < batch_size; ++sample) {
      for (std::size_t i = 0; i < slopes[sample].size(); ++i) {
        const float slope = slopes[sample][i] + hidden_slopes[sample][first + i];
        slopes[sample][i] = hidden[sample][first + i] > 0 ? slope : 0;
      }
    }
  };
  add_passing(second_slopes, first_count);
  layers.second.backward(hidden, second_slopes, first_slopes);
  add_passing(first_slopes, 0);
  Batch<Net::product_count> product_slopes{};
  layers.first.backward(products, first_slopes, product_slopes);
  for (std::size_t sample = 0; sample < batch_size; ++sample)
    rows.step(selections[sample], factors[sample], product_slopes[sample], rate, random);
  return errors * Network::output_discs;
}

/// For each row, the share of the `samples` that have it.
template <typename Net>
std::vector<double> chances_of_rows(const SamplesByStage& samples, Random& random) {
  std::vector<double> uses(Network::row_count);
  double total = 0;
  for (const std::vector<Sample>& stage : samples) {
    total += static_cast<double>(stage.size());
    for (const Sample sample : stage) {
      for (const std::uint32_t row : RowTable<Net>::select(random_image(sample.board(), random)))
        ++uses[row];
    }
  }
  for (double& each : uses) each /= std::max(total, 1.0);
  return uses;
}

}  // namespace

template <typename Net>
void randomize(Net& network, Random& random) {
  for (std::size_t row = 0; row < Network::row_count; ++row) {
    // Every board has a row for its mobility and one for its empties. They start its sums within
    // the clipping range.
    const int middle = Network::row_zero + (row >= Network::mobility_at ? 38 : 0);
    for (std::uint8_t& weight : network.rows[row])
      weight = static_cast<std::uint8_t>(middle + random.below(5) - 2);
  }
  // The stages start alike, so that they agree on what the rows should mean.
  const auto layers = std::make_unique<StageLayers<Net>>();
  typename Net::Stage stage{};
  pair_parameters(stage, layers->first.parameters(), layers->second.parameters(),
                  layers->last.parameters(), [&]<typename Int>(Int& stored, float, float one) {
                    const double number = one == bias_one ? 0.05 : 0.5 * random.fraction() - 0.25;
                    stored = static_cast<Int>(number * one);
                  });
  network.stages.fill(stage);
  constexpr std::uint8_t wary = 2 * ProbeErrors::unit;
  for (auto& band : network.probe_errors.by_band) band.fill({wary, wary});
}

template <typename Net>
double fit_network(Net& network, const SamplesByStage& samples, const FitSettings& settings,
                   Random& random) {
  Dealer dealer(samples, random);
  const auto steps = static_cast<std::size_t>(
      settings.passes * static_cast<double>(dealer.total()) / (batch_size * batches_per_step));
  if (steps == 0) return 0;

  RowTable<Net> rows(network);
  std::vector<Board> boards(std::min<std::size_t>(dealer.total(), 1'000'000));
  for (Board& board : boards) board = dealer.next(dealer.pick_stage()).first;
  rows.set_rates(boards);
  if (settings.only_rows) rows.learn_only(*settings.only_rows);
  std::vector<StageLayers<Net>> stages(Network::stage_count);
  for (std::size_t i = 0; i < stages.size(); ++i) read_stage(network.stages[i], stages[i]);

  const std::size_t judged_steps = steps / 10 + 1;
  double errors = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    const double done = static_cast<double>(step) / static_cast<double>(steps);
    const auto rate = static_cast<float>(settings.rate * std::min(1 - done, 50 * done));
    const std::size_t stage = dealer.pick_stage();
    StageLayers<Net>& layers = stages[stage];
    for (int batch = 0; batch < batches_per_step; ++batch) {
      const float error = learn_batch(rows, layers, dealer, stage, rate * row_rate, random);
      if (steps - step <= judged_steps) errors += error;
    }
    if (settings.only_rows) continue;
    layers.first.step(rate * layer_rate, Network::largest_weight);
    layers.second.step(rate * layer_rate, Network::largest_weight);
    layers.last.step(rate * layer_rate, Network::largest_weight);
  }

  rows.write(network);
  for (std::size_t i = 0; i < stages.size(); ++i) write_stage(stages[i], network.stages[i]);
  return errors / static_cast<double>(judged_steps * batches_per_step * batch_size);
}

template <typename Net>
void forget_rare_rows(Net& network, const SamplesByStage& samples, Random& random) {
  const std::vector<double> chances = chances_of_rows<Net>(samples, random);
  // The rows for mobility and empties also bring the sums into their range, so they all stay.
  for (std::size_t row = 0; row < Network::mobility_at; ++row) {
    if (chances[row] < rare_chance) network.rows[row].fill(Network::row_zero);
  }
}

template <typename Net>
std::vector<std::size_t> missing_rows(const Net& network, const SamplesByStage& samples,
                                      Random& random) {
  const std::vector<double> chances = chances_of_rows<Net>(samples, random);
  const auto is_zero = [](std::uint8_t weight) { return weight == Network::row_zero; };
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < Network::row_count; ++row) {
    if (chances[row] >= common_chance && std::ranges::all_of(network.rows[row], is_zero))
      rows.push_back(row);
  }
  return rows;
}

template std::vector<std::size_t> missing_rows(const Network&, const SamplesByStage&, Random&);
template std::vector<std::size_t> missing_rows(const AntiNetwork&, const SamplesByStage&, Random&);
template void forget_rare_rows(Network&, const SamplesByStage&, Random&);
template void forget_rare_rows(AntiNetwork&, const SamplesByStage&, Random&);
template void randomize(Network&, Random&);
template void randomize(AntiNetwork&, Random&);
template double fit_network(Network&, const SamplesByStage&, const FitSettings&, Random&);
template double fit_network(AntiNetwork&, const SamplesByStage&, const FitSettings&, Random&);

}  // namespace outflank::train
