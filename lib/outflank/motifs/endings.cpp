// The ideas about regions, passes and the last moves.

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/detectors.hpp"

namespace outflank::motifs::detectors {
namespace {

bool is_odd(SquareSet region) {
  return region.size() % 2 != 0;
}

}  // namespace

/// The move is in a region with an odd number of empty squares.
Found odd_region(const Turn& turn) {
  const SquareSet region = region_of(turn.before, turn.move);
  return found_if(is_odd(region), {.area = region});
}

/// The move is in an even region, though it could have been in an odd one.
Found even_region(const Turn& turn) {
  SquareSet own;
  SquareSet odd;
  for (const SquareSet region : regions(turn.before)) {
    if (region.contains(turn.move)) own = region;
    if (is_odd(region)) odd |= region;
  }
  return found_if(!own.empty() && !is_odd(own) && !(odd & turn.before.legal_moves()).empty(),
                  {.area = own});
}

/// The line fills a region, and its last square goes to the mover. The region is the one that is
/// asked about, or else that of the move.
Found last_in_region(const Turn& turn) {
  const bool is_asked = turn.focus != turn.rules().squares();
  const SquareSet region = is_asked ? turn.focus : region_of(turn.before, turn.move);
  if (turn.line == nullptr || !(region & turn.line->end().empties()).empty()) return std::nullopt;
  for (int ply = turn.line->length() - 1; ply >= turn.ply; --ply) {
    const Square last = turn.line->square(ply);
    if (!region.contains(last)) continue;
    return found_if(turn.line->side(ply) == turn.side(),
                    {.squares = {last}, .area = region, .is_expected = !turn.line->is_complete()});
  }
  return std::nullopt;
}

/// The opponent could play in some small region, and after the move only the mover can.
Found shuts_out(const Turn& turn) {
  constexpr int most_squares = 4;
  for (const SquareSet region : regions(turn.after)) {
    if (region.size() > most_squares) continue;
    const Found denied = denies_square(turn.about(region));
    if (denied && (region & turn.after.legal_moves()).empty() &&
        !(region & turn.again().legal_moves()).empty() && !(region & turn.focus).empty())
      return Sighting{denied->squares, denied->discs, region};
  }
  return std::nullopt;
}

/// The move takes one of a pair of empty squares, the opponent cannot take the second, and the
/// mover gets it.
Found swindle(const Turn& turn) {
  const SquareSet pair = around({turn.move}, turn.rules()) & turn.before.empties();
  if (turn.line == nullptr || pair.size() != 2 || (pair & turn.focus).empty() ||
      (around(pair, turn.rules()) & turn.before.empties()) != pair || groups_of(pair).size() != 1)
    return std::nullopt;
  const ExpectedLine& line = *turn.line;
  const Square second = (pair - SquareSet{turn.move}).front();
  if (line.taker(second) != turn.side()) return std::nullopt;
  // Declining the square is no swindle, so it has to stay closed until it is taken.
  for (int later = turn.ply + 1; line.square(later) != second; ++later) {
    if (line.side(later) != turn.side() && line.position(later).try_move(second))
      return std::nullopt;
  }
  return Sighting{{second}, {}, pair, {{turn.side(), second}}, !line.is_complete()};
}

/// The opponent has no move, and the mover has. The sequel is the mover's next move in the line.
Found forces_pass(const Turn& turn) {
  if (!turn.after.must_pass()) return std::nullopt;
  if (turn.line == nullptr || turn.ply + 1 == turn.line->length()) return Sighting();
  return Sighting{.sequel = turn.line->placements(turn.ply + 1, turn.ply + 2)};
}

/// The line ends the game with a move of the mover.
Found last_move(const Turn& turn) {
  if (turn.line == nullptr || !turn.line->is_complete()) return std::nullopt;
  const int last = turn.line->length() - 1;
  return found_if(turn.line->side(last) == turn.side(), {{turn.line->square(last)}});
}

/// The move flips discs that stay the mover's until the line ends the game.
Found keeps_discs(const Turn& turn) {
  if (turn.line == nullptr || !turn.line->is_complete()) return std::nullopt;
  const SquareSet kept = turn.line->lasting(turn.ply) & turn.flips() & turn.focus;
  return found_if(!kept.empty(), {.discs = kept});
}

/// The move, or the line after it, leaves the opponent without a disc.
Found wipe_out(const Turn& turn) {
  if (turn.after.player().empty()) return Sighting{.discs = turn.flips()};
  if (turn.line == nullptr || !turn.line->end().discs(turn.after.side()).empty())
    return std::nullopt;
  return Sighting{.sequel = turn.line->placements(turn.ply + 1, turn.line->length())};
}

Topic ending_ideas() {
  return {
      {Idea::odd_region, "odd-region", Concept::parity, odd_region},
      {Idea::even_region, "even-region", Concept::parity, even_region},
      {Idea::last_in_region, "last-in-region", Concept::parity, last_in_region},
      {Idea::shuts_out, "shuts-out", Concept::access, shuts_out},
      {Idea::swindle, "swindle", Concept::swindle, swindle},
      {Idea::forces_pass, "forces-pass", Concept::forced_pass, forces_pass},
      {Idea::last_move, "last-move", Concept::parity, last_move},
      {Idea::keeps_discs, "keeps-discs", Concept::counting, keeps_discs},
      {Idea::wipe_out, "wipe-out", Concept::wipe_out, wipe_out},
  };
}

}  // namespace outflank::motifs::detectors
