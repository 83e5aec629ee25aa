#pragma once

// OBF, the one-line form of a position: the squares from a1, row by row, then the side to move.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/board/position.hpp"

namespace outflank {

std::string to_obf(const Position& position);

/// If `text` starts with a board, takes it and the side to move off `text`. The board's length sets
/// its size; the other rules come from `rules`. Throws std::runtime_error for a damaged board or
/// side.
std::optional<Position> take_obf(std::string_view& text, Rules rules = {});

}  // namespace outflank
