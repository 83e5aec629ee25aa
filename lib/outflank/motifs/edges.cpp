// The ideas about edges.

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/detectors.hpp"

namespace outflank::motifs::detectors {
namespace {

SquareSet neighbours_on(SquareSet edge, SquareSet squares, const Rules& rules) {
  return (around(squares, rules) & edge) - squares;
}

/// The edge that the move is on, if it is no corner and the question is about any of that edge;
/// otherwise no squares.
SquareSet edge_of(const Turn& turn) {
  const SquareSet edge = edge_through(turn.move, turn.rules());
  return (edge & turn.focus).empty() ? SquareSet() : edge;
}

/// If `edge` reads -XXXXX-- in the discs of `side`, the X-square at the end with two empties.
std::optional<Square> weak_spot(SquareSet edge, const Position& position, Side side) {
  const Rules& rules = position.rules();
  const SquareSet open = edge - position.discs(side);
  const SquareSet inner = open - rules.corners();
  if (rules.size < 6 || open.size() != 3 || inner.size() != 1 ||
      !(open - position.empties()).empty())
    return std::nullopt;
  const std::optional<Square> corner = rules.corner_of_c_square(inner.front());
  if (!corner) return std::nullopt;
  return (around({*corner}, rules) & interior(rules)).front();
}

}  // namespace

/// The move gives the mover an unbalanced edge. The square is that from which it is attacked.
Found unbalances_edge(const Turn& turn) {
  const SquareSet edge = edge_of(turn);
  const auto weak = edge.empty() ? std::nullopt : weak_spot(edge, turn.after, turn.side());
  return weak ? Found({.squares = {*weak}, .area = edge}) : std::nullopt;
}

/// The move takes the X-square at the open end of the opponent's unbalanced edge. If the
/// opponent can take the corner at once, the mover can then wedge beside it.
Found attacks_unbalanced_edge(const Turn& turn) {
  const std::optional<Square> corner = turn.rules().corner_of_x_square(turn.move);
  if (!corner) return std::nullopt;
  const std::optional<Position> taken = turn.after.try_move(*corner);
  for (const SquareSet edge : edges_of(turn.rules())) {
    const SquareSet hole = neighbours_on(edge, {*corner}, turn.rules());
    if (weak_spot(edge, turn.before, turn.after.side()) == turn.move &&
        !(edge & turn.focus).empty() && (!taken || !(taken->legal_moves() & hole).empty()))
      return Sighting{.squares = {*corner}, .area = edge};
  }
  return std::nullopt;
}

/// The move leaves one or three empty edge squares between itself and another disc of the mover.
Found gap(const Turn& turn) {
  const SquareSet edge = edge_of(turn);
  for (const SquareSet run : groups_of(edge & turn.after.empties())) {
    const SquareSet ends = neighbours_on(edge, run, turn.rules());
    if ((run.size() == 1 || run.size() == 3) && ends.contains(turn.move) &&
        (ends & turn.after.opponent()).size() == 2)
      return Sighting{.squares = run, .area = edge};
  }
  return std::nullopt;
}

/// The move comes to stand on an edge between two of the opponent's discs, and the game goes on.
Found wedge(const Turn& turn) {
  const SquareSet edge = edge_of(turn);
  const SquareSet beside = neighbours_on(edge, {turn.move}, turn.rules());
  return found_if(!edge.empty() && (beside - turn.after.player()).empty() && !turn.after.is_over(),
                  {.area = edge});
}

/// The opponent takes the corner beside the move, and the mover then wedges and gets the corner at
/// the other end of that edge. The sequel has those three moves.
Found corner_exchange(const Turn& turn) {
  const SquareSet near = around({turn.move}, turn.rules()) & empty_corners(turn.after);
  if (turn.line == nullptr || near.empty()) return std::nullopt;
  const ExpectedLine& line = *turn.line;
  const Square given = near.front();
  if (line.taker(given) != turn.after.side()) return std::nullopt;
  for (const SquareSet edge : edges_of(turn.rules())) {
    const Square far = ((edge & turn.rules().corners()) - near).front();
    if (!edge.contains(given) || line.taker(far) != turn.side()) continue;
    for (int ply = line.ply_of(given).value_or(0) + 1; ply < line.ply_of(far); ++ply) {
      if (line.side(ply) == turn.side() && edge.contains(line.square(ply)) && wedge({line, ply})) {
        return Sighting{.squares = {far},
                        .area = edge,
                        .sequel = {{turn.after.side(), given},
                                   {turn.side(), line.square(ply)},
                                   {turn.side(), far}},
                        .is_expected = !line.is_complete()};
      }
    }
  }
  return std::nullopt;
}

/// The move flips discs along an edge, and the opponent cannot safely flip it back at once.
Found captures_edge(const Turn& turn) {
  for (const SquareSet edge : edges_of(turn.rules())) {
    const SquareSet captured = turn.flips() & edge;
    if (captured.empty() || !edge.contains(turn.move) || (edge & turn.focus).empty()) continue;
    const SquareSet answers = has_corner_in_hand(turn.before, turn.move)
                                  ? turn.after.legal_moves()
                                  : safe_moves(turn.after) | corner_moves(turn.after);
    bool is_kept = true;
    for (const Square answer : answers& edge)
      is_kept &= !turn.after.flips(answer).contains(turn.move);
    if (is_kept) return Sighting{.discs = captured, .area = edge};
  }
  return std::nullopt;
}

/// A move on the rim makes three discs or more stable.
Found gains_stable_discs(const Turn& turn) {
  if (interior(turn.rules()).contains(turn.move)) return std::nullopt;
  const SquareSet gained = made_stable(turn.before, turn.move);
  return found_if(gained.size() >= 3, {.discs = gained});
}

/// A safe move on an edge has no safe answer there, and opens nothing: the opponent has to find the
/// next move elsewhere.
Found tempo(const Turn& turn) {
  const SquareSet edge = edge_of(turn);
  return found_if(
      !edge.empty() && is_roomy(turn.before) && corner_moves(turn.after).empty() &&
          !has_corner_in_hand(turn.before, turn.move) && !turn.after.legal_moves().empty() &&
          (safe_moves(turn.after) & edge).empty() && opened_moves(turn.before, turn.move).empty(),
      {.area = edge});
}

/// The mover plays an X-square, and soon attacks the opponent's edge from that end. Capturing the
/// attacker would flip the X-square too, so the opponent loses one corner or the other. The square
/// is the far corner, and the sequel is the attack.
Found stoner_trap(const Turn& turn) {
  const Found bait = x_square(turn);
  if (turn.line == nullptr || !bait || turn.after.try_move(bait->squares.front()))
    return std::nullopt;
  const ExpectedLine& line = *turn.line;
  for (const SquareSet edge : edges_of(turn.rules())) {
    const SquareSet far = (edge & empty_corners(turn.before)) - bait->squares;
    if (!edge.contains(bait->squares.front()) ||
        (neighbours_on(edge, far, turn.rules()) & turn.before.opponent()).empty())
      continue;
    for (int ply = turn.ply + 2; ply <= turn.ply + 4 && line.alternates(ply); ply += 2) {
      const Turn attack(line, ply);
      if (!edge.contains(attack.move) || !attack.again().try_move(far.front())) continue;
      // A capture from the corner itself leaves nothing for the flipped X-square to give away.
      for (const Square capture : (attack.after.legal_moves() & edge) - bait->squares) {
        if ((SquareSet{attack.move, turn.move} - attack.after.flips(capture)).empty())
          return Sighting{far, {}, edge, line.placements(ply, ply + 1), !line.is_complete()};
      }
    }
  }
  return std::nullopt;
}

Topic edge_ideas() {
  return {
      {Idea::unbalances_edge, "unbalances-edge", Concept::unbalanced_edge, unbalances_edge},
      {Idea::attacks_unbalanced_edge, "attacks-unbalanced-edge", Concept::unbalanced_edge,
       attacks_unbalanced_edge},
      {Idea::gap, "gap", Concept::gap, gap},
      {Idea::wedge, "wedge", Concept::wedge, wedge},
      {Idea::corner_exchange, "corner-exchange", Concept::wedge, corner_exchange},
      {Idea::captures_edge, "captures-edge", Concept::edge, captures_edge},
      {Idea::stable_discs, "stable-discs", Concept::stable_discs, gains_stable_discs},
      {Idea::tempo, "tempo", Concept::tempo, tempo},
      {Idea::stoner_trap, "stoner-trap", Concept::stoner_trap, stoner_trap},
  };
}

}  // namespace outflank::motifs::detectors
