#include "outflank/board/rules.hpp"

#include <array>
#include <cstdlib>

namespace outflank {
namespace {

constexpr auto boards = [] {
  std::array<SquareSet, max_board_size + 1> by_size{};
  for (int size = 1; size <= max_board_size; ++size) {
    for (int index = 0; index < size * size; ++index)
      by_size[size].insert({index % size, index / size});
  }
  return by_size;
}();

SquareSet corners_of_block(int first, int last) {
  return {{first, first}, {last, first}, {first, last}, {last, last}};
}

/// The corner that touches `square`, and differs from it in that many coordinates.
std::optional<Square> touching_corner(const Rules& rules, Square square, int coordinates) {
  for (const Square corner : rules.corners()) {
    const int across = std::abs(corner.column() - square.column());
    const int down = std::abs(corner.row() - square.row());
    if (across <= 1 && down <= 1 && across + down == coordinates) return corner;
  }
  return std::nullopt;
}

}  // namespace

SquareSet Rules::squares() const {
  return boards[size];
}

SquareSet Rules::centre() const {
  return corners_of_block(size / 2 - 1, size / 2);
}

SquareSet Rules::corners() const {
  return corners_of_block(0, size - 1);
}

std::optional<Square> Rules::corner_of_x_square(Square square) const {
  return touching_corner(*this, square, 2);
}

std::optional<Square> Rules::corner_of_c_square(Square square) const {
  return touching_corner(*this, square, 1);
}

}  // namespace outflank
