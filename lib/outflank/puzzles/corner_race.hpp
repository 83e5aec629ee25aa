#pragma once

#include <optional>

#include "outflank/board/position.hpp"

namespace outflank {

/// Whether `side` can take a corner with one of its next `moves` moves, whatever the defence.
bool forces_corner(const Position& position, Side side, int moves);
/// The fewest moves in which it can, if that is `most` or fewer.
std::optional<int> moves_to_corner(const Position& position, Side side, int most);

}  // namespace outflank
