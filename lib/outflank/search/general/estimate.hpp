#pragma once

// Estimates for any rules, from a few rules of thumb. They are far rougher than the trained ones.

#include <cstdint>

#include "outflank/search/solver.hpp"

namespace outflank::general {

/// Values are in tenths of a disc.
inline constexpr int tenths = 10;

/// A guess at the score, the same for all mirror images. `moves` are the position's legal ones.
int evaluate(const Position& position, SquareSet moves);

/// Full-width alpha-beta, in which a pass takes no depth. The side to move must not have to pass.
Estimate estimate(const Position& position, int depth, const Limits& limits, std::uint64_t& nodes);

}  // namespace outflank::general
