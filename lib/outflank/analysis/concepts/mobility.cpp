#include "outflank/analysis/concepts/mobility.hpp"

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/board/shapes.hpp"

namespace outflank::concepts {
namespace {

std::vector<SquareSet> walls(const Position& position, Side side) {
  std::vector<SquareSet> groups = groups_of(frontier(position, side) & interior(position.rules()));
  std::erase_if(groups, [](SquareSet group) { return group.size() < 4; });
  return groups;
}

}  // namespace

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

bool is_short_of_moves(const Position& position) {
  return safe_moves(position).size() <= 2 && corner_moves(position).empty() &&
         corner_moves(position.after(Move::pass())).empty();
}

SquareSet opened_moves(const Position& before, Square move) {
  return safe_moves(before.after(move)) - before.after(Move::pass()).legal_moves();
}

SquareSet frontier(const Position& position, Side side) {
  return position.discs(side) & around(position.empties(), position.rules());
}

SquareSet frontier_flips(const Position& before, Square move) {
  return before.flips(move) & frontier(before.after(move), before.side());
}

bool is_quiet(const Position& before, Square move) {
  return !before.flips(move).empty() && frontier_flips(before, move).empty();
}

SquareSet built_wall(const Position& before, Square move) {
  const SquareSet flipped = before.flips(move);
  if (flipped.size() < 3) return {};
  for (const SquareSet wall : walls(before.after(move), before.side())) {
    if ((wall & flipped).size() >= 2) return wall;
  }
  return {};
}

SquareSet broken_wall(const Position& before, Square move) {
  for (const SquareSet wall : walls(before, opposite(before.side()))) {
    if (!(wall & frontier_flips(before, move)).empty()) return wall;
  }
  return {};
}

bool is_roomy(const Position& position) {
  return position.empty_count() >= 12 && !position.is_placing();
}

}  // namespace outflank::concepts
