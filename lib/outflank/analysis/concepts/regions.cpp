#include "outflank/analysis/concepts/regions.hpp"

#include "outflank/board/shapes.hpp"

namespace outflank::concepts {
namespace {

constexpr int late_from = 20;

}  // namespace

std::vector<SquareSet> regions(const Position& position) {
  const SquareSet empties = position.empties();
  if (empties.size() > late_from) return {};
  std::vector<SquareSet> found = groups_of(empties);
  std::erase_if(found, [&](SquareSet group) {
    return group == empties || (around(group, position.rules()) & empties) != group;
  });
  return found;
}

SquareSet region_of(const Position& position, Square square) {
  for (const SquareSet region : regions(position)) {
    if (region.contains(square)) return region;
  }
  return {};
}

std::optional<Square> swindle(const ExpectedLine& line, int ply) {
  const Position& before = line.position(ply);
  const Square move = line.square(ply);
  const Rules& rules = before.rules();
  const SquareSet pair = around({move}, rules) & before.empties();
  if (pair.size() != 2 || (around(pair, rules) & before.empties()) != pair) return std::nullopt;
  const Square second = (pair - SquareSet{move}).front();
  const bool is_adjacent = second.row() == move.row() || second.column() == move.column();
  if (!is_adjacent || line.taker(second) != before.side()) return std::nullopt;
  // Declining the square is no swindle, so it has to stay closed until it is taken.
  for (int later = ply + 1; line.square(later) != second; ++later) {
    if (line.side(later) != before.side() && line.position(later).try_move(second))
      return std::nullopt;
  }
  return second;
}

}  // namespace outflank::concepts
