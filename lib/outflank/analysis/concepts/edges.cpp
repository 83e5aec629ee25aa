#include "outflank/analysis/concepts/edges.hpp"

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/board/shapes.hpp"
#include "outflank/board/stability.hpp"

namespace outflank::concepts {
namespace {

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

std::optional<Edge> edge_through(Square square, const Rules& rules) {
  if ((interior(rules) | rules.corners()).contains(square)) return std::nullopt;
  for (const Edge& edge : edges_of(rules)) {
    if (edge.squares().contains(square)) return edge;
  }
  return std::nullopt;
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

SquareSet made_stable(const Position& before, Square move) {
  return stable_discs(before.after(move), before.side()) - stable_discs(before, before.side());
}

std::optional<StonerTrap> stoner_trap(const ExpectedLine& line, int ply) {
  const Position& before = line.position(ply);
  const Square bait = line.square(ply);
  const auto near = x_square(before, bait);
  if (!near || before.after(bait).try_move(*near)) return std::nullopt;
  for (const Edge& edge : edges_of(before.rules())) {
    if (!edge.squares().contains(*near)) continue;
    const Square far = edge[edge[0] == *near ? edge.length - 1 : 0];
    if (!before.empties().contains(far) ||
        (beside(edge, far) & edge.squares() & before.opponent()).empty())
      continue;
    for (int attack = ply + 2; attack <= ply + 4 && line.alternates(attack); attack += 2) {
      const Position attacked = line.position(attack).after(line.square(attack));
      if (!edge.squares().contains(line.square(attack)) ||
          !attacked.after(Move::pass()).try_move(far))
        continue;
      for (const Square capture : attacked.legal_moves() & edge.squares()) {
        const SquareSet flipped = attacked.flips(capture);
        if (flipped.contains(line.square(attack)) && flipped.contains(bait))
          return StonerTrap{edge, far, attack};
      }
    }
  }
  return std::nullopt;
}

}  // namespace outflank::concepts
