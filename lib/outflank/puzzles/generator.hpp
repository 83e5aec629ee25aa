#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>

#include "outflank/board/position.hpp"

namespace outflank {

/// A range of numbers of empty squares, both ends included.
struct EmptiesRange {
  int fewest;
  int most;

  bool contains(int empties) const { return empties >= fewest && empties <= most; }
};

struct GeneratedPosition {
  Position position;  ///< The side to move has a move, unless the board is full.
  Line moves;         ///< That lead to it from the start, without passes.
};

/// Makes positions by random play. No two are mirror images, and a seed fixes the whole sequence.
class PositionGenerator {
public:
  /// Throws std::invalid_argument if no game under `rules` has such a number of empties.
  PositionGenerator(Rules rules, EmptiesRange empties, std::uint64_t seed);

  /// Nothing, once very many tries in a row have found no new position.
  std::optional<GeneratedPosition> next();

private:
  Position start_;
  EmptiesRange empties_;
  std::uint64_t seed_;
  std::uint64_t tries_ = 0;
  std::unordered_set<Position> seen_;
};

}  // namespace outflank
