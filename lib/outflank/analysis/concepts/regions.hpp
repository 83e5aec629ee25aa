#pragma once

#include <optional>
#include <vector>

#include "outflank/analysis/expected_line.hpp"

namespace outflank::concepts {

/// The groups of connected empty squares whose parity means something: late in the game, when there
/// are several, those that touch no other diagonally.
std::vector<SquareSet> regions(const Position& position);
/// That one of `regions` which holds `square`; otherwise no squares.
SquareSet region_of(const Position& position, Square square);

/// If move `ply` of `line` takes one of a pair of empty squares, the other side cannot take the
/// second, and the same side gets it: that second square.
std::optional<Square> swindle(const ExpectedLine& line, int ply = 0);

}  // namespace outflank::concepts
