#pragma once

// Puzzles in which one move is far better than its rivals: all other moves in a `midgame` puzzle,
// and the decoys in a `choice`. Far from the end of the game, that is an estimate.

#include <optional>
#include <vector>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank::best_move {

/// The value of one move, and the play that follows. Each move has a search of its own, so that its
/// value is the same whichever others are asked for.
ValuedLine value_of(const Position& position, Square move, Solver& solver);
/// The same of all these `moves`, best first.
std::vector<AssessedMove> value_all(const Position& position, SquareSet moves, Solver& solver);

std::optional<Task> pose_midgame(const Position& position, const PuzzleRules& rules,
                                 Solver& solver);
std::optional<Task> pose_choice(const Position& position, const PuzzleRules& rules, Solver& solver);

/// Whether a far deeper search also puts the answer clearly ahead of its rivals. If so, `puzzle`
/// gets the values of the moves that are not on offer, too.
bool confirm(Puzzle& puzzle, const PuzzleRules& rules, Solver& solver);

}  // namespace outflank::best_move
