#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "outflank/board/random.hpp"
#include "outflank/search/evaluation/network_weights.hpp"
#include "train/network/self_play.hpp"

namespace outflank::train {

using SamplesByStage = std::array<std::vector<Sample>, tuned::Network::stage_count>;

/// Makes `network` one that knows nothing yet.
template <typename Net>
void randomize(Net& network, Random& random);

struct FitSettings {
  double passes;  ///< Over the samples.
  double rate;    ///< The first learning rate, as a multiple of the best one for a short fit.
  /// If these are given, no other row learns, and nor do the layers.
  std::optional<std::vector<std::size_t>> only_rows;
};

/// Improves `network` by stochastic gradient descent, at a rate that falls to nothing. Returns the
/// mean error, in discs, over the last tenth of the fit.
template <typename Net>
double fit_network(Net& network, const SamplesByStage& samples, const FitSettings& settings,
                   Random& random);

/// Sets to zero the rows that hardly any of the `samples` has. What they hold is mostly the noise
/// that they started from, and it would make the static site's download a tenth larger.
template <typename Net>
void forget_rare_rows(Net& network, const SamplesByStage& samples, Random& random);

/// The rows that have been set to zero in `network`, but that many of the `samples` have.
template <typename Net>
std::vector<std::size_t> missing_rows(const Net& network, const SamplesByStage& samples,
                                      Random& random);

}  // namespace outflank::train
