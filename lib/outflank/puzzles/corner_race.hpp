#pragma once

#include <optional>

#include "outflank/board/position.hpp"
#include "outflank/board/range.hpp"

namespace outflank {

/// In moves of the attacker. A longer race takes too long to prove.
inline constexpr Range corner_race_lengths = {1, 5};

/// Whether `side` can take a corner with one of its next `moves` moves, whatever the defence.
bool forces_corner(const Position& position, Side side, int moves);
/// The fewest moves in which it can, if that is `most` or fewer.
std::optional<int> moves_to_corner(const Position& position, Side side, int most);

}  // namespace outflank
