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

/// What a player has left.
struct Clock {
  double seconds;
  double increment = 0;  ///< Seconds that each move earns, once it is made.
};

/// Limits `query` to the time that a move in `position` deserves, from now on.
void allot_time(Query& query, const Position& position, Clock clock);

}  // namespace outflank
