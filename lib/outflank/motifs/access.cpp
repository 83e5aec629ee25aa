// The ideas about who can play where. Each is usually asked about one square.

#include "outflank/motifs/detectors.hpp"

namespace outflank::motifs::detectors {
namespace {

SquareSet outflanked_from(const Position& position, SquareSet moves) {
  SquareSet discs;
  for (const Square move : moves) discs |= position.flips(move);
  return discs;
}

/// The discs of the side to move at the far ends of the rows that `moves` would flip.
SquareSet anchors(const Position& position, SquareSet moves) {
  SquareSet ends;
  for (const Square move : moves) {
    const SquareSet flipped = position.flips(move);
    for (const int axis : axes) {
      for (const int step : {-axis, axis}) {
        SquareSet next = SquareSet{move}.shifted(step) & flipped;
        while (!(next & flipped).empty()) next = next.shifted(step);
        ends |= next;
      }
    }
  }
  return ends;
}

}  // namespace

/// The move is on one of the squares that are asked about.
Found takes_square(const Turn& turn) {
  return found_if(turn.focus.contains(turn.move), {{turn.move}});
}

/// The opponent can now play there. The discs are the flipped ones that it would outflank; there
/// are none if it would outflank the new disc, which is reason enough.
Found opens_square(const Turn& turn) {
  const SquareSet opened = (turn.after.legal_moves() & turn.focus) - turn.unmoved().legal_moves();
  const SquareSet outflanked = outflanked_from(turn.after, opened);
  return found_if(
      !opened.empty(),
      {opened, outflanked.contains(turn.move) ? SquareSet() : outflanked & turn.flips()});
}

/// The opponent can no longer play there, because the move flips the discs that it needed.
Found denies_square(const Turn& turn) {
  const SquareSet denied =
      (turn.unmoved().legal_moves() & turn.focus & turn.after.empties()) - turn.after.legal_moves();
  return found_if(!denied.empty(), {denied, anchors(turn.unmoved(), denied) & turn.flips()});
}

/// The squares are still empty, and the opponent cannot play there. The sequel has the mover's
/// own move to the first of them, if the line comes to that.
Found keeps_out(const Turn& turn) {
  constexpr int most_plies = 10;  // The end of a line that stops short is little more than a guess.
  Sighting found = {(turn.focus & turn.after.empties()) - turn.after.legal_moves()};
  if (found.squares.empty() || turn.line == nullptr) return found_if(!found.squares.empty(), found);
  const ExpectedLine& line = *turn.line;
  const Square first = found.squares.front();
  if (line.taker(first) == turn.side() && (line.is_complete() || line.ply_of(first) < most_plies))
    found.sequel = {{turn.side(), first}};
  return found;
}

/// The mover could play there next, by way of the discs that the move gets.
Found gains_square(const Turn& turn) {
  const SquareSet gained = (turn.again().legal_moves() & turn.focus) - turn.before.legal_moves();
  return found_if(!gained.empty(), {gained, anchors(turn.again(), gained) - turn.before.player()});
}

/// The mover could no longer play there, having flipped the discs that it needed to outflank.
Found loses_square(const Turn& turn) {
  const SquareSet lost =
      (turn.before.legal_moves() & turn.focus & turn.after.empties()) - turn.again().legal_moves();
  return found_if(!lost.empty(), {lost, outflanked_from(turn.before, lost) & turn.flips()});
}

/// The opponent's move there flipped next to nothing, and would now flip further frontier discs.
Found poison(const Turn& turn) {
  for (const Square move : turn.after.legal_moves() & turn.focus) {
    const SquareSet extra = poisoned_flips(turn.unmoved(), turn.after, move);
    if (!extra.empty()) return Sighting{{move}, extra};
  }
  return std::nullopt;
}

/// The opponent could not have played the move's square, so the move could have waited.
Found free_move(const Turn& turn) {
  return found_if(!turn.unmoved().try_move(turn.move), {{turn.move}});
}

/// The mover could play there before the move and still can. The opponent cannot, and does not get
/// the square later in the line.
Found saves_move(const Turn& turn) {
  const SquareSet kept = turn.before.legal_moves() & turn.again().legal_moves() & turn.focus;
  const SquareSet saved = kept.where([&](Square square) {
    const bool is_lost = turn.line != nullptr && turn.line->taker(square) == turn.after.side();
    return !is_lost && !turn.after.try_move(square);
  });
  return found_if(!saved.empty(), {saved});
}

/// The mover could play there now, and does so within its next two moves of the line.
Found postpones(const Turn& turn) {
  constexpr int most_plies = 4;
  if (turn.line == nullptr) return std::nullopt;
  for (const Square later : (turn.before.legal_moves() & turn.focus) - SquareSet{turn.move}) {
    if (turn.line->taker(later) == turn.side() && turn.line->ply_of(later) <= turn.ply + most_plies)
      return Sighting{{later}};
  }
  return std::nullopt;
}

/// The move follows one of the opponent in its line. The disc is that move's, and the squares are
/// the legal moves that are asked about.
Found answers(const Turn& turn) {
  if (turn.line == nullptr || turn.ply == 0 || turn.line->side(turn.ply - 1) == turn.side())
    return std::nullopt;
  return Sighting{turn.before.legal_moves() & turn.focus, {turn.line->square(turn.ply - 1)}};
}

/// A later move of the line, by either side, depends on discs that this move gets: with those as
/// they were before, it would flip less. The sequel is that move, the area is what it would not
/// flip, and the discs are those that it needs.
Found sets_up(const Turn& turn) {
  if (turn.line == nullptr) return std::nullopt;
  const ExpectedLine& line = *turn.line;
  for (int ply = turn.ply + 1; ply < line.length(); ++ply) {
    const Square later = line.square(ply);
    if (!turn.focus.contains(later)) continue;
    const Position& real = line.position(ply);
    const SquareSet used = real.flips(later) | anchors(real, {later});
    const SquareSet needed = line.lasting(turn.ply, ply) & used;
    const auto undone = [&](Side side) {
      return (real.discs(side) - needed) | (turn.before.discs(side) & needed);
    };
    const Position without(undone(Side::black), undone(Side::white), real.side(), real.rules());
    const SquareSet extra = real.flips(later) - without.flips(later);
    if (!extra.empty()) return Sighting{{later}, needed, extra, line.placements(ply, ply + 1)};
  }
  return std::nullopt;
}

Topic access_ideas() {
  return {
      {Idea::takes_square, "takes-square", Concept::key_square, takes_square},
      {Idea::opens_square, "opens-square", Concept::access, opens_square},
      {Idea::denies_square, "denies-square", Concept::access, denies_square},
      {Idea::keeps_out, "keeps-out", Concept::access, keeps_out},
      {Idea::gains_square, "gains-square", Concept::access, gains_square},
      {Idea::loses_square, "loses-square", Concept::access, loses_square},
      {Idea::poison, "poison", Concept::poison, poison},
      {Idea::free_move, "free-move", Concept::free_move, free_move},
      {Idea::saves_move, "saves-move", Concept::free_move, saves_move},
      {Idea::postpones, "postpones", Concept::move_order, postpones},
      {Idea::answers, "answers", Concept::access, answers},
      {Idea::sets_up, "sets-up", Concept::access, sets_up},
  };
}

}  // namespace outflank::motifs::detectors
