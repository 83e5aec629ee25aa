#pragma once

#include <functional>

#include "dialogue/prompt.hpp"
#include "outflank/puzzles/puzzle.hpp"

namespace outflank::cli {

/// Has the player solve one puzzle at the prompt. `record` is told once whether that was done
/// unaided, as soon as it is known. Returns false if the player has had enough.
bool set_exercise(const Puzzle& puzzle, Prompt& prompt, Solver& solver,
                  std::function<void(bool is_solved)> record);

}  // namespace outflank::cli
