#pragma once

// Whom a puzzle suits.

#include "outflank/puzzles/mine.hpp"

namespace outflank {

/// Where to look for these `kinds`, and for puzzles of that `level`. Without kinds, the level
/// chooses them, or else they are the usual ones. A level's mistakes include those of lower levels.
MiningOptions suitable_options(std::optional<PuzzleLevel> level,
                               const std::vector<std::string>& kinds, bool only_mistakes,
                               const Rules& rules);

}  // namespace outflank
