#include "outflank/motifs/terms.hpp"

#include "outflank/board/shapes.hpp"
#include "outflank/board/stability.hpp"

namespace outflank::motifs {

SquareSet empty_corners(const Position& position) {
  return position.rules().corners() & position.empties();
}

SquareSet corner_moves(const Position& position) {
  return position.legal_moves() & position.rules().corners();
}

bool can_force(const Position& position, Side side, SquareSet corners, int moves) {
  if (moves == 0) return false;
  const SquareSet choices = position.legal_moves();
  if (choices.empty())
    return !position.is_over() && can_force(position.after(Move::pass()), side, corners, moves);
  const bool attacks = position.side() == side;
  if (attacks && !(choices & corners).empty()) return true;
  if (attacks && moves == 1) return false;
  for (const Square move : choices) {
    if (can_force(position.after(move), side, corners, attacks ? moves - 1 : moves) == attacks)
      return attacks;
  }
  return !attacks;
}

std::array<SquareSet, 4> edges_of(const Rules& rules) {
  std::array<SquareSet, 4> edges;
  const int last = rules.size - 1;
  for (int along = 0; along <= last; ++along) {
    edges[0].insert({along, 0});
    edges[1].insert({0, along});
    edges[2].insert({last, along});
    edges[3].insert({along, last});
  }
  return edges;
}

SquareSet edge_through(Square square, const Rules& rules) {
  if ((interior(rules) | rules.corners()).contains(square)) return {};
  for (const SquareSet edge : edges_of(rules)) {
    if (edge.contains(square)) return edge;
  }
  return {};
}

SquareSet safe_moves(const Position& position) {
  // Only a corner with a disc beside it can be taken, and early in a game there is none.
  const SquareSet beside_corners = around(empty_corners(position), position.rules());
  const SquareSet x_squares = beside_corners & interior(position.rules());
  return (position.legal_moves() - x_squares).where([&](Square move) {
    const bool may_give =
        beside_corners.contains(move) || !(beside_corners - position.empties()).empty();
    return !may_give || corner_moves(position.after(move)).empty();
  });
}

SquareSet risked_corners(const Position& before, Square move) {
  SquareSet risked = corner_moves(before.after(move)) - before.after(Move::pass()).legal_moves();
  if (const auto corner = before.rules().corner_of_x_square(move)) risked.insert(*corner);
  return risked & before.empties();
}

bool has_corner_in_hand(const Position& before, Square move) {
  return !(corner_moves(before) - SquareSet{move}).empty();
}

SquareSet opened_moves(const Position& before, Square move) {
  return safe_moves(before.after(move)) - before.after(Move::pass()).legal_moves();
}

bool is_roomy(const Position& position) {
  return position.empty_count() >= 12 && !position.is_placing();
}

SquareSet frontier(const Position& position, Side side) {
  return position.discs(side) & around(position.empties(), position.rules());
}

SquareSet frontier_flips(const Position& before, Square move) {
  return before.flips(move) & frontier(before.after(move), before.side());
}

SquareSet poisoned_flips(const Position& clean, const Position& spoiled, Square move) {
  if (!is_roomy(clean) || !clean.try_move(move) || !spoiled.try_move(move) ||
      clean.rules().corners().contains(move))
    return {};
  const int few = frontier_flips(clean, move).size();
  const SquareSet many = frontier_flips(spoiled, move);
  return few <= 2 && many.size() >= 2 * few ? many - clean.flips(move) : SquareSet();
}

SquareSet made_stable(const Position& before, Square move) {
  return stable_discs(before.after(move), before.side()) - stable_discs(before, before.side());
}

std::vector<SquareSet> regions(const Position& position) {
  constexpr int late_from = 20;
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

SquareSet quarter_of(SquareSet squares, const Rules& rules) {
  int columns = 0;
  int rows = 0;
  for (const Square square : squares) {
    columns += square.column();
    rows += square.row();
  }
  const auto is_low = [&](int sum, int count) { return 2 * sum < (rules.size - 1) * count; };
  return rules.squares().where([&](Square square) {
    return is_low(square.column(), 1) == is_low(columns, squares.size()) &&
           is_low(square.row(), 1) == is_low(rows, squares.size());
  });
}

}  // namespace outflank::motifs
