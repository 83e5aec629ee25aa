#pragma once

// Saying why a move is bad or good.

#include <optional>

#include "outflank/analysis/report.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// Explains any legal `move`. One that loses value is set against the best move, and for any other
/// the next best move is explained; a forced move gets only a few words. `budget` is for valuing
/// the moves, and is `Budget::thorough` by default. Its limits are ignored. The result is the same
/// whatever `solver` has searched before. Throws std::invalid_argument if the move is illegal.
Explanation explain(const Position& before, Square move, Solver& solver,
                    const std::optional<Budget>& budget = {}, Language language = {});

/// What speaks for the `best` move, in one sentence.
std::string point_of(const Position& before, Square best, Solver& solver, const Budget& budget,
                     Language language = {});

/// Says what the played move of `comparison` costs and why, and what the best move does instead.
/// `depth` is that of the search behind an estimate; the other moves get somewhat shorter ones.
Explanation explain_loss(const Position& before, const Comparison& comparison, Solver& solver,
                         int depth, Language language = {});

}  // namespace outflank
