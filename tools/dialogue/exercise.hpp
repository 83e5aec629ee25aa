#pragma once

#include "dialogue/prompt.hpp"
#include "outflank/puzzles/practice/sitting.hpp"

namespace outflank::cli {

/// Has the player solve the current puzzle of `sitting` at the prompt, and tells the sitting how
/// that went. Returns false if the player has had enough.
bool set_exercise(Sitting& sitting, Prompt& prompt, Solver& solver);

}  // namespace outflank::cli
