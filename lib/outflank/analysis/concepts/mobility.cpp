#include "outflank/analysis/concepts/mobility.hpp"

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/board/shapes.hpp"

namespace outflank::concepts {

SquareSet safe_moves(const Position& position) {
  // Only a corner with a disc beside it can be taken, and early in a game there is none.
  const SquareSet beside_corners = around(empty_corners(position), position.rules());
  SquareSet safe;
  for (const Square move : position.legal_moves()) {
    const bool is_beside = beside_corners.contains(move);
    if (is_beside && x_square(position, move)) continue;
    const bool may_give = is_beside || !(beside_corners - position.empties()).empty();
    if (!may_give || corner_moves(position.after(move)).empty()) safe.insert(move);
  }
  return safe;
}

SquareSet frontier(const Position& position, Side side) {
  return position.discs(side) & around(position.empties(), position.rules());
}

bool is_quiet(const Position& before, Square move) {
  const SquareSet flipped = before.flips(move);
  return !flipped.empty() && (flipped & frontier(before.after(move), before.side())).empty();
}

SquareSet built_wall(const Position& before, Square move) {
  const SquareSet flipped = before.flips(move);
  if (flipped.size() < 3) return {};
  const SquareSet bricks = frontier(before.after(move), before.side()) & interior(before.rules());
  for (const SquareSet group : groups_of(bricks)) {
    if (group.size() >= 4 && (group & flipped).size() >= 2) return group;
  }
  return {};
}

bool is_roomy(const Position& position) {
  return position.empty_count() >= 12 && !position.is_placing();
}

}  // namespace outflank::concepts
