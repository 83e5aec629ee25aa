#pragma once

#include <string>

#include "outflank/puzzles/puzzle.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

/// The task and its board, with nothing that gives the answer away.
std::string puzzle_text(const Puzzle& puzzle, int number, Style style);
std::string answer_text(const Puzzle& puzzle, int number, Style style);

}  // namespace outflank::render
