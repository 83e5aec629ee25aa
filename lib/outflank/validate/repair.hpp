#pragma once

#include <vector>

#include "outflank/search/solver.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

/// Whether the game is illegal, or has a recorded score that its moves neither reach nor explain.
bool needs_repair(const Game& game);

/// The likeliest few repairs of one or two edits, best first. They are the same on every run.
std::vector<Repair> find_repairs(const Game& game, Solver& solver);

/// `game` with the moves of `repair`, and a comment that tells of it and keeps the old moves.
Game repaired(Game game, const Repair& repair);

class ResultArchive;
/// Lists what a checkpoint keeps of a verdict.
void archive_parts(ResultArchive& archive, Verdict& verdict);

}  // namespace outflank
