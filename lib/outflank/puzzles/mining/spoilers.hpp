#pragma once

// On a sheet, all the diagrams are in view at once, and one may show how another goes on.

#include <vector>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

/// Chooses the puzzles of a sheet so that no diagram gives away the answer of another. A diagram
/// does that if it, or its mirror image, comes up in the other's solution, or within six moves of
/// any play from there.
class SpoilerGuard {
public:
  /// Whether `puzzle` can join those that were admitted before. Opening puzzles always can, as the
  /// positions of a repertoire cannot but follow from each other.
  bool admit(const Puzzle& puzzle);

private:
  /// For each puzzle, its position and then those of its solution.
  std::vector<std::vector<Position>> admitted_;
};

}  // namespace outflank
