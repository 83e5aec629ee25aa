#pragma once

#include <vector>

#include "outflank/search/solver.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

/// Whether the game is illegal, or has a recorded score that its moves neither reach nor explain.
bool needs_repair(const Game& game);

/// The likeliest few repairs of one or two edits, best first. They are the same on every run.
std::vector<Repair> find_repairs(const Game& game, Solver& solver, int most_edits = 2);
/// The same, for a record that may have slips.
std::vector<Repair> find_repairs(const Record& record, Solver& solver);

/// Whether `repair` is preferred, has one edit at most, and stays the only way to the recorded
/// result if the sheet may have a second slip. That is seldom so: many moves can change places
/// unnoticed.
bool is_beyond_doubt(const Record& record, const Repair& repair);

/// The game with the moves of any `repair`. A comment tells of that, and keeps the moves as they
/// were written if they are changed or have slips.
Game repaired(const Record& record, const Repair* repair);

class ResultArchive;
/// Lists what a checkpoint keeps of a verdict.
void archive_parts(ResultArchive& archive, Verdict& verdict);

}  // namespace outflank
