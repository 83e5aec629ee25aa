#pragma once

#include <vector>

#include "outflank/puzzles/generator.hpp"
#include "outflank/puzzles/puzzle.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// The puzzles among the positions of a record with such numbers of empties, in the order of play.
/// `played` is the record's replay.
std::vector<Puzzle> mine_puzzles(const Record& record, const Replay& played, EmptiesRange empties,
                                 Solver& solver);

}  // namespace outflank
