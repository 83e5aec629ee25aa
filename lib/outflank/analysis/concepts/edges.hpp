#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "outflank/board/position.hpp"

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
/// Beside `move` on its edge stands a disc of the mover that was there before.
bool extends_own_edge(const Position& before, Square move);

}  // namespace outflank::concepts
