#pragma once

#include "outflank/search/evaluation/network_weights.hpp"

namespace outflank::test {

/// The network, square by square and number by number. The side to move must have a move.
template <typename Net>
tuned::Evaluation evaluate_plainly(const Net& network, const Position& position);

}  // namespace outflank::test
