#pragma once

// Why the solution of a puzzle is right, and the other moves are wrong.

#include <string>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

/// Sets a wrong move against the best one that keeps the goal. The `text` argues for that best
/// move, so it gives the answer away.
Explanation explain_wrong_move(const Task& task, Square move, Solver& solver);
/// What that says against the wrong move, without what the better one does.
std::string objection(const Explanation& explanation);

/// For a printed answer: the objections to the moves on offer that the puzzle's explanation does
/// not already have, with one for all the moves that fail alike. The puzzle must have its reasons.
std::vector<std::string> other_objections(const Puzzle& puzzle);

/// `explain_wrong_move` for each sort of goal; the table of kinds picks among them.
namespace reasons {
Explanation by_score(const Task& task, Square move, Solver& solver);
Explanation by_value(const Task& task, Square move, Solver& solver);
Explanation corner(const Task& task, Square move, Solver& solver);
Explanation safe(const Task& task, Square move, Solver& solver);
Explanation opening(const Task& task, Square move, Solver& solver);
}  // namespace reasons

}  // namespace outflank
