#pragma once

#include "outflank/search/evaluation/network_weights.hpp"

namespace outflank::test {

/// The network, square by square and number by number. The side to move must have a move.
tuned::Evaluation evaluate_plainly(const tuned::Network& network, const Position& position);

}  // namespace outflank::test
