#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "train/workshop.hpp"

namespace outflank::train {

/// A game between two shallow searches that sometimes move at random.
class SelfPlayGame {
public:
  /// Plays that many games to the end.
  static std::vector<SelfPlayGame> play(const Workshop& workshop, std::size_t count,
                                        std::uint64_t seed);

  /// The board with that many empties, unless the game ended before.
  std::optional<tuned::Board> at(int empties) const;
  /// Like `at`, but sometimes after a random last move, since most of a search follows bad ones.
  std::optional<tuned::Board> sample(int empties, Random& random) const;

private:
  std::array<std::uint8_t, 60> moves_{};
  std::uint8_t length_ = 0;
};

}  // namespace outflank::train
