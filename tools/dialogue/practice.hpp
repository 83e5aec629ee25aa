#pragma once

#include <filesystem>
#include <vector>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank::cli {

/// Sets the player the puzzles that are `due`, in turn, and adds each answer at once to the file of
/// `progress`.
void practise(const std::vector<const Puzzle*>& due, const std::filesystem::path& progress,
              Solver& solver);

}  // namespace outflank::cli
