#pragma once

// Finding out whether a position is a puzzle.

#include <functional>
#include <optional>

#include "outflank/puzzles/puzzle.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// As `find_puzzle`, but passes over a kind whose puzzle is not wanted. That is asked once the
/// puzzle has its difficulty and themes, and before the slow search that confirms an estimate.
std::optional<Puzzle> find_wanted_puzzle(const Position& position, const PuzzleRules& rules,
                                         const std::function<bool(const Puzzle&)>& is_wanted,
                                         Solver& solver);

/// That of the position after `number` moves of `game`, without an origin.
PuzzleSource source_at(const Game& game, const Replay& played, int number);

/// Sets the difficulty and the themes.
void describe(Puzzle& puzzle, std::optional<int> pupil_rating, Solver& solver);

}  // namespace outflank
