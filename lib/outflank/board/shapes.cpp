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

bool are_scattered(SquareSet discs, const Rules& rules) {
  discs = discs - rules.corners();
  SquareSet group;
  for (SquareSet grown = discs.empty() ? discs : SquareSet{discs.front()}; grown != group;) {
    group = grown;
    grown = around(group, rules) & discs;
  }
  return group != discs;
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
