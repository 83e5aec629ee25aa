#pragma once

// The computer as a player.

#include <array>
#include <cstdint>
#include <string_view>

#include "outflank/board/random.hpp"
#include "outflank/openings/move_values.hpp"

namespace outflank {

enum class Level : std::uint8_t { easy, medium, hard };
inline constexpr std::array all_levels = {Level::easy, Level::medium, Level::hard};
std::string_view name(Level level);

/// The side to move must have a move. Only the top level uses the book.
Square choose_move(const Position& position, Level level, const Book& book, Random& random,
                   Solver& solver);

/// How far an engine searches. What is not set follows `Budget::quick`, except that a deeper search
/// goes with an earlier solve.
struct Strength {
  std::optional<int> depth;
  std::optional<int> exact_empties;

  Query query(const Position& position, const Limits& limits) const;
};

}  // namespace outflank
