#pragma once

// The computer as a player.

#include <array>
#include <cstdint>
#include <string_view>

#include "outflank/board/random.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

enum class Level : std::uint8_t { easy, medium, hard };
inline constexpr std::array all_levels = {Level::easy, Level::medium, Level::hard};
std::string_view name(Level level);

/// The side to move must have a move.
Square choose_move(const Position& position, Level level, Random& random, Solver& solver);

/// An exact solution within `reach`, and an estimate otherwise. Even if the limits cut it short,
/// its line has a first move, unless the game is over.
Solution advise(const Position& position, Reach reach, Request request, Solver& solver);

}  // namespace outflank
