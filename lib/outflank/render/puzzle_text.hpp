#pragma once

#include <string>
#include <vector>

#include "outflank/puzzles/schedule.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

/// The task and where it comes from, with nothing that gives the answer away.
std::string puzzle_heading(const Puzzle& puzzle, std::string_view title, Style style);
/// The heading and the board.
std::string puzzle_text(const Puzzle& puzzle, int number, Style style);
/// The answers, numbered from 1; nothing for an empty deck.
std::string answers_text(const Deck& deck, Style style);
/// The position with the score of every move, as collections of problems have it.
std::string puzzle_obf(const Puzzle& puzzle);

std::string progress_text(const std::vector<ThemeProgress>& rows, Style style);

}  // namespace outflank::render
