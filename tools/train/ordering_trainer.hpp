#pragma once

#include <cstddef>
#include <cstdint>

#include "train/workshop.hpp"

namespace outflank::train {

/// Trains the workshop's move ordering on the proofs of that many positions. It needs a trained
/// evaluation. Prints what the first choice costs, on boards held back, beside the cheapest one.
void train_ordering(Workshop& workshop, std::size_t roots, std::uint64_t seed);

}  // namespace outflank::train
