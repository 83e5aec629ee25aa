#pragma once

// Boards and sides as the text formats write them.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/obf.hpp"

namespace outflank {

/// Whether `cell` stands for a disc or an empty square in one of the notations that are in use.
bool is_cell(char cell);
/// The position with these `cells`, from a1. Throws `ReadError` unless they make a board.
Position parse_board(std::string_view cells, Side to_move, Rules rules);
/// Reads a colour's name, or its disc.
std::optional<Side> parse_side(std::string_view word);
/// Reads a caption such as "Black to move" or "O to play".
std::optional<Side> parse_side_to_move(std::string_view line);

}  // namespace outflank
