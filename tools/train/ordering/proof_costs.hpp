#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "train/workers.hpp"

namespace outflank::train {

/// A board inside a proof, and the threshold that it has to answer.
struct ProofNode {
  tuned::Board board;
  Score threshold;
};

struct ChildCost {
  tuned::Board board;
  bool settles;         ///< Its score is above the parent's threshold.
  std::uint32_t nodes;  ///< What it took to find that out.
};

/// A node at which the order of the moves matters: one of several settles it.
struct Choice {
  ProofNode node;
  std::vector<ChildCost> children;  ///< In the order of their squares.
};

/// Walks down the proofs of that many self-play positions, level by level, and measures every child
/// of the boards that it meets. Each level is thinned at random to a size that it can afford.
std::vector<Choice> measure_choices(const Workers& workers, std::size_t roots, std::uint64_t seed);

}  // namespace outflank::train
