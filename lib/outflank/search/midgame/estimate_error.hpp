#pragma once

// How far the values of the midgame search lie from the true scores.

#include "outflank/search/evaluation/value.hpp"

namespace outflank::tuned {

/// The standard deviation, in discs, of the value that a search of `depth` plies has `found` for a
/// position with that volatility. `spare_plies` are as `Midgame::Settings` counts them.
double estimate_error(const Position& position, Evaluation found, int depth, int spare_plies);

/// The same for a `value`, in discs, that an ordinary search found some time ago. The position must
/// be `is_tuned`, and its side to move must have a move.
double stored_estimate_error(const Position& position, double value, int depth);

}  // namespace outflank::tuned
