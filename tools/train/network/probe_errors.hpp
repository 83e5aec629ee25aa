#pragma once

#include <cstddef>
#include <cstdint>

#include "train/workers.hpp"

namespace outflank::train {

/// Measures how far the workers' shallow searches stray from their deeper ones, on the boards of
/// that many self-play games.
tuned::ProbeErrors measure_probe_errors(const Workers& workers, std::size_t games,
                                        std::uint64_t seed);

}  // namespace outflank::train
