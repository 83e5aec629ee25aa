#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "outflank/analysis/expected_line.hpp"

namespace outflank::concepts {

/// One side of the board, from corner to corner.
struct Edge {
  std::string_view name;  ///< "top", "left", "right" or "bottom".
  Square first;
  int step;
  int length;

  Square operator[](int place) const { return Square::from_index(first.index() + place * step); }
  SquareSet squares() const;
};
std::array<Edge, 4> edges_of(const Rules& rules);
/// The edge that `square` lies on, if it is no corner.
std::optional<Edge> edge_through(Square square, const Rules& rules);

/// An unbalanced edge, which reads -PPPPP-- from one end: a "five" on the usual board.
struct Five {
  Edge edge;
  Square weak_spot;  ///< The X-square at the end with two empties, from which it is attacked.
};
/// The five that `move` gives the mover.
std::optional<Five> made_five(const Position& before, Square move);
/// The opponent's five whose weak spot `move` takes.
std::optional<Five> attacked_five(const Position& before, Square move);

/// The odd run of empty edge squares, of three at most, that `move` leaves between itself and
/// another disc of the mover; otherwise no squares. Such a gap invites a wedge.
SquareSet odd_gap(const Position& before, Square move);
/// The edge on which `move` comes to stand between two of the opponent's discs.
std::optional<Edge> wedge(const Position& before, Square move);

/// The mover's discs that are stable after `move`, and were not before.
SquareSet made_stable(const Position& before, Square move);

/// A side plays an X-square, and then attacks the opponent's edge from that end. Capturing the
/// attacker would flip the X-square too, so the opponent loses one corner or the other.
struct StonerTrap {
  Edge edge;
  Square corner;  ///< At the far end of the edge.
  int attack;     ///< The ply of the move on the edge.
};
/// The trap that the move at `ply` sets, if the line goes on to spring it.
std::optional<StonerTrap> stoner_trap(const ExpectedLine& line, int ply);

}  // namespace outflank::concepts
