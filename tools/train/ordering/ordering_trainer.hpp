#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "outflank/search/evaluation/weights.hpp"

namespace outflank::train {

/// Trains the move ordering on the proofs of that many positions, for the built-in network. Prints
/// what the first choice costs, on boards held back, beside the cheapest one.
std::unique_ptr<tuned::OrderingWeights> train_ordering(Goal goal, std::size_t roots, int threads,
                                                       std::uint64_t seed);

}  // namespace outflank::train
