#include "outflank/analysis/concepts/edges.hpp"

#include "outflank/board/shapes.hpp"

namespace outflank::concepts {
namespace {

/// The edge that `square` lies on, if it is no corner.
std::optional<Edge> edge_through(Square square, const Rules& rules) {
  if ((interior(rules) | rules.corners()).contains(square)) return std::nullopt;
  for (const Edge& edge : edges_of(rules)) {
    if (edge.squares().contains(square)) return edge;
  }
  return std::nullopt;
}

SquareSet beside(const Edge& edge, Square square) {
  return SquareSet{square}.shifted(edge.step) | SquareSet{square}.shifted(-edge.step);
}

std::optional<Five> five_on(const Edge& edge, const Position& position, Side side) {
  const SquareSet squares = edge.squares();
  if (edge.length < 6 || !(squares & position.discs(opposite(side))).empty()) return std::nullopt;
  const int last = edge.length - 1;
  for (const int open : {1, last - 1}) {
    if ((squares & position.empties()) != SquareSet{edge[0], edge[open], edge[last]}) continue;
    const SquareSet corner = {edge[open == 1 ? 0 : last]};
    return Five{edge, (around(corner, position.rules()) & interior(position.rules())).front()};
  }
  return std::nullopt;
}

}  // namespace

SquareSet Edge::squares() const {
  SquareSet all;
  for (int place = 0; place < length; ++place) all.insert((*this)[place]);
  return all;
}

std::array<Edge, 4> edges_of(const Rules& rules) {
  const int size = rules.size;
  return {{{"top", {0, 0}, 1, size},
           {"left", {0, 0}, Square::stride, size},
           {"right", {size - 1, 0}, Square::stride, size},
           {"bottom", {0, size - 1}, 1, size}}};
}

std::optional<Five> made_five(const Position& before, Square move) {
  const auto edge = edge_through(move, before.rules());
  return edge ? five_on(*edge, before.after(move), before.side()) : std::nullopt;
}

std::optional<Five> attacked_five(const Position& before, Square move) {
  if (!before.rules().corner_of_x_square(move)) return std::nullopt;
  for (const Edge& edge : edges_of(before.rules())) {
    const auto five = five_on(edge, before, opposite(before.side()));
    if (five && five->weak_spot == move) return five;
  }
  return std::nullopt;
}

SquareSet odd_gap(const Position& before, Square move) {
  const auto edge = edge_through(move, before.rules());
  if (!edge) return {};
  const SquareSet squares = edge->squares();
  for (const int step : {-edge->step, edge->step}) {
    SquareSet gap;
    SquareSet next = SquareSet{move}.shifted(step);
    for (; !(next & squares & before.empties()).empty(); next = next.shifted(step)) gap |= next;
    if ((gap.size() == 1 || gap.size() == 3) && !(next & squares & before.player()).empty())
      return gap;
  }
  return {};
}

std::optional<Edge> wedge(const Position& before, Square move) {
  const auto edge = edge_through(move, before.rules());
  if (!edge) return std::nullopt;
  const SquareSet opposing = before.opponent() - before.flips(move);
  return (beside(*edge, move) - opposing).empty() ? edge : std::nullopt;
}

bool extends_own_edge(const Position& before, Square move) {
  const auto edge = edge_through(move, before.rules());
  return edge && !(beside(*edge, move) & before.player()).empty();
}

}  // namespace outflank::concepts
