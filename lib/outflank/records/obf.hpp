#pragma once

// OBF, the one-line form of a position: the squares from a1, row by row, then the side to move.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/board/position.hpp"

namespace outflank {

std::string to_obf(const Position& position);

/// If `text` starts with a board, takes it and the side to move off `text`. The board's length sets
/// its size; the other rules come from `rules`. Throws `ReadError` for a damaged board or side.
std::optional<Position> take_obf(std::string_view& text, Rules rules);

/// Whether `cell` stands for a disc or an empty square in one of the notations that are in use.
bool is_cell(char cell);
/// The position with these `cells`, from a1. Throws `ReadError` unless they make a board.
Position parse_board(std::string_view cells, Side to_move, Rules rules);
/// Reads a colour's name, or its disc.
std::optional<Side> parse_side(std::string_view word);
/// Reads a caption such as "Black to move" or "O to play".
std::optional<Side> parse_side_to_move(std::string_view line);

}  // namespace outflank
