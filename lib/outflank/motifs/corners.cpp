// The ideas about corners and the long diagonals.

#include "outflank/motifs/detectors.hpp"

namespace outflank::motifs::detectors {
namespace {

/// The square that lies `steps` from `corner` on its diagonal.
Square along_diagonal(Square corner, int steps) {
  const auto inward = [&](int coordinate) { return coordinate == 0 ? steps : coordinate - steps; };
  return {inward(corner.column()), inward(corner.row())};
}

SquareSet diagonal_from(Square corner, const Rules& rules) {
  SquareSet squares;
  for (int steps = 0; steps < rules.size; ++steps) squares.insert(along_diagonal(corner, steps));
  return squares;
}

Found beside(const Turn& turn, std::optional<Square> corner) {
  if (!corner || !(turn.before.empties() & turn.focus).contains(*corner)) return std::nullopt;
  return Sighting{.squares = {*corner}};
}

}  // namespace

/// The move touches an empty corner diagonally.
Found x_square(const Turn& turn) {
  return beside(turn, turn.rules().corner_of_x_square(turn.move));
}

/// The move touches an empty corner along an edge.
Found c_square(const Turn& turn) {
  return beside(turn, turn.rules().corner_of_c_square(turn.move));
}

/// The move is on a corner.
Found takes_corner(const Turn& turn) {
  return found_if((turn.rules().corners() & turn.focus).contains(turn.move),
                  {.squares = {turn.move}, .discs = turn.flips()});
}

/// A corner could have been taken, and the move takes none.
Found leaves_corner(const Turn& turn) {
  const SquareSet on_offer = corner_moves(turn.before) & turn.focus;
  return found_if(!on_offer.empty() && !on_offer.contains(turn.move), {on_offer});
}

/// The opponent can now take a corner that was closed to it.
Found opens_corner(const Turn& turn) {
  const SquareSet open = corner_moves(turn.after) & turn.focus;
  return open.empty() ? std::nullopt : opens_square(turn.about(open));
}

/// The mover could take a corner next, and could not before.
Found threatens_corner(const Turn& turn) {
  return gains_square(turn.about(turn.rules().corners() & turn.focus));
}

/// The move threatens a corner by getting a disc onto its diagonal, behind the opponent's X-square.
Found cuts_diagonal(const Turn& turn) {
  for (const Square corner : threatens_corner(turn).value_or(Sighting()).squares) {
    const SquareSet squares = diagonal_from(corner, turn.rules());
    if (!(turn.again().flips(corner) & squares).empty())
      return Sighting{{corner}, (turn.flips() | SquareSet{turn.move}) & squares, squares};
  }
  return std::nullopt;
}

/// It is proved that the mover can take a corner that was closed to it within two more moves.
Found forces_corner(const Turn& turn) {
  for (const Square corner : (empty_corners(turn.after) & turn.focus) - turn.before.legal_moves()) {
    if (can_force(turn.after, turn.side(), {corner}, 2)) return Sighting{{corner}};
  }
  return std::nullopt;
}

/// The mover gains a corner later in the line. The moves up to it are given if they are few.
Found gets_corner(const Turn& turn) {
  constexpr int most_shown = 6;
  if (turn.line == nullptr) return std::nullopt;
  for (const Square corner : empty_corners(turn.after) & turn.focus) {
    if (!turn.line->gains(turn.side(), corner)) continue;
    const int taken = turn.line->ply_of(corner).value_or(max_squares);
    Sighting found = {.squares = {corner}, .is_expected = !turn.line->is_complete()};
    if (taken - turn.ply <= most_shown)
      found.sequel = turn.line->placements(turn.ply + 1, taken + 1);
    return found;
  }
  return std::nullopt;
}

/// The mover has the X-square of an empty corner, and the opponent no disc on that diagonal nor any
/// other way to the corner. The move brings that about.
Found diagonal(const Turn& turn) {
  if (turn.after.is_over()) return std::nullopt;
  for (const Square corner : empty_corners(turn.after) - turn.after.legal_moves()) {
    const SquareSet squares = diagonal_from(corner, turn.rules());
    const Square x_square = along_diagonal(corner, 1);
    const SquareSet cleared = turn.flips() & squares;
    if (turn.after.opponent().contains(x_square) && (turn.after.player() & squares).empty() &&
        (turn.move == x_square || !cleared.empty()) && turn.focus.contains(corner))
      return Sighting{{corner}, cleared, squares};
  }
  return std::nullopt;
}

Topic corner_ideas() {
  return {
      {Idea::x_square, "x-square", Concept::x_square, x_square},
      {Idea::c_square, "c-square", Concept::c_square, c_square},
      {Idea::takes_corner, "takes-corner", Concept::corner, takes_corner},
      {Idea::leaves_corner, "leaves-corner", Concept::corner, leaves_corner},
      {Idea::opens_corner, "opens-corner", Concept::gives_corner, opens_corner},
      {Idea::threatens_corner, "threatens-corner", Concept::corner, threatens_corner},
      {Idea::cuts_diagonal, "cuts-diagonal", Concept::corner, cuts_diagonal},
      {Idea::forces_corner, "forces-corner", Concept::corner, forces_corner},
      {Idea::gets_corner, "gets-corner", Concept::corner, gets_corner},
      {Idea::diagonal, "diagonal", Concept::diagonal, diagonal},
  };
}

}  // namespace outflank::motifs::detectors
