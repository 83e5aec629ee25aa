#pragma once

#include <cstddef>
#include <cstdint>

#include "train/workshop.hpp"

namespace outflank::train {

/// Trains the workshop's evaluation from nothing, ending with a round of that many self-play games,
/// then measures the errors that ProbCut needs. Prints the error of each fit on games held back.
void train_evaluation(Workshop& workshop, std::size_t games, std::uint64_t seed);

}  // namespace outflank::train
