#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "outflank/board/square.hpp"

namespace outflank {

enum class Side : std::uint8_t { black, white };

constexpr Side opposite(Side side) {
  return side == Side::black ? Side::white : Side::black;
}
constexpr std::string_view name(Side side) {
  return side == Side::black ? "Black" : "White";
}

enum class Goal : std::uint8_t { most_discs, fewest_discs };

/// A free opening starts from an empty board. The first four discs go anywhere in the centre, and
/// flip nothing.
enum class Opening : std::uint8_t { fixed, free };

struct Rules {
  std::uint8_t size = 8;  ///< Squares a side; see `is_board_size`.
  Goal goal = Goal::most_discs;
  Opening opening = Opening::fixed;

  constexpr int square_count() const { return size * size; }
  SquareSet squares() const;
  SquareSet centre() const;
  SquareSet corners() const;

  /// The corner that `square` touches diagonally, if it is an X-square.
  std::optional<Square> corner_of_x_square(Square square) const;
  /// The corner that `square` touches along an edge, if it is a C-square.
  std::optional<Square> corner_of_c_square(Square square) const;

  friend constexpr auto operator<=>(const Rules&, const Rules&) = default;
};

constexpr bool is_board_size(int size) {
  return size >= 4 && size <= max_board_size && size % 2 == 0;
}

}  // namespace outflank
