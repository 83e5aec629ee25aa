#pragma once

#include <optional>
#include <vector>

#include "outflank/puzzles/puzzle.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// Where in a game to look for puzzles.
struct Seam {
  Range empties;
  std::optional<Side> side;    ///< Only where this side is to move.
  bool only_mistakes = false;  ///< Only where the game's move threw the result away.
};

/// The puzzles of a record, in the order of play. `played` is its replay.
std::vector<Puzzle> mine_puzzles(const Record& record, const Replay& played, const Seam& seam,
                                 const PuzzleRules& rules, Solver& solver);

}  // namespace outflank
