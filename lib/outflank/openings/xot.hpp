#pragma once

// In XOT, both players are given the first moves, drawn from a list of balanced openings.

#include "outflank/board/range.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

inline constexpr int xot_moves = 8;
/// The values at which an opening counts as balanced.
inline constexpr Range xot_scores = {-2, 2};

/// How many moves the players of `game` were given: those of XOT if `is_xot` or a tag says so, and
/// otherwise none.
int assigned_moves(const Game& game, bool is_xot);

}  // namespace outflank
