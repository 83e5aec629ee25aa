#include "outflank/board/shapes.hpp"

namespace outflank {
namespace {

SquareSet widened(SquareSet squares, int axis) {
  return squares | squares.shifted(axis) | squares.shifted(-axis);
}

}  // namespace

SquareSet around(SquareSet squares, const Rules& rules) {
  return widened(widened(squares, 1) & rules.squares(), Square::stride) & rules.squares();
}

SquareSet interior(const Rules& rules) {
  constexpr int diagonal = Square::stride + 1;
  return rules.squares().shifted(diagonal) & rules.squares().shifted(-diagonal);
}

bool has_lone_corner(SquareSet discs, const Rules& rules) {
  return !((discs & rules.corners()) - around(discs - rules.corners(), rules)).empty();
}

std::vector<SquareSet> groups_of(SquareSet squares) {
  std::vector<SquareSet> groups;
  while (!squares.empty()) {
    SquareSet group;
    for (SquareSet grown = {squares.front()}; grown != group;) {
      group = grown;
      grown = (widened(group, 1) | widened(group, Square::stride)) & squares;
    }
    groups.push_back(group);
    squares = squares - group;
  }
  return groups;
}

}  // namespace outflank
