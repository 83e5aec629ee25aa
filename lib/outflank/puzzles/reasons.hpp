#pragma once

// Why the solution of a puzzle is right, and the other moves are wrong.

#include "outflank/puzzles/puzzle.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank {

/// Sets a wrong move against the best one that keeps the goal.
words::Rebuttal rebut(const Task& task, Square move, Solver& solver);
/// How the solver of this puzzle is spoken to.
words::Voice voice_for(const Puzzle& puzzle);

/// As `add_reasons`, but only the solution is explained, and the move that tempts most. That takes
/// a small part of the time.
PuzzleReasons main_reasons(const Puzzle& puzzle, Solver& solver, Language language = {});

/// As `add_reasons`, but without the moves that are not on offer, of which a printed answer says
/// nothing.
PuzzleReasons printed_reasons(const Puzzle& puzzle, Solver& solver, Language language = {});

/// `rebut` for each sort of goal; the table of kinds picks among them.
namespace reasons {
words::Mistake by_score(const Task& task, Square move, Solver& solver);
words::Mistake by_value(const Task& task, Square move, Solver& solver);
words::Mistake corner(const Task& task, Square move, Solver& solver);
words::Mistake safe(const Task& task, Square move, Solver& solver);
words::Mistake opening(const Task& task, Square move, Solver& solver);
}  // namespace reasons

}  // namespace outflank
