// The ideas about the frontier, and the moves that it gives.

#include <algorithm>

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/detectors.hpp"

namespace outflank::motifs::detectors {
namespace {

/// With fewer empty squares than this, most moves flip little but interior discs.
constexpr int least_open = 19;

/// A wall is four or more connected frontier discs of one colour, off the edges.
std::vector<SquareSet> walls(const Position& position, Side side) {
  std::vector<SquareSet> groups = groups_of(frontier(position, side) & interior(position.rules()));
  std::erase_if(groups, [](SquareSet group) { return group.size() < 4; });
  return groups;
}

int empties_touched(const Turn& turn) {
  return (around(turn.flips(), turn.rules()) & turn.after.empties()).size();
}

}  // namespace

/// No disc that the move flips touches an empty square.
Found quiet(const Turn& turn) {
  return found_if(is_roomy(turn.before) && empties_touched(turn) == 0, {.discs = turn.flips()});
}

/// The move flips one or two discs, which touch one or two empty squares in all.
Found nearly_quiet(const Turn& turn) {
  const int touched = empties_touched(turn);
  return found_if(turn.before.empty_count() >= least_open && touched > 0 && touched <= 2 &&
                      turn.flips().size() <= 2,
                  {.discs = turn.flips()});
}

/// The move flips three discs or more, and most of them are interior discs in the centre of the
/// board: two squares or more from every edge.
Found cuts_centre(const Turn& turn) {
  const SquareSet rim = turn.rules().squares() - interior(turn.rules());
  const SquareSet inside =
      turn.flips() - frontier_flips(turn.before, turn.move) - around(rim, turn.rules());
  return found_if(turn.before.empty_count() >= least_open && turn.flips().size() >= 3 &&
                      2 * inside.size() > turn.flips().size(),
                  {.discs = inside});
}

/// Some of the discs that the move flips touch an empty square.
Found flips_frontier(const Turn& turn) {
  const SquareSet exposed = frontier_flips(turn.before, turn.move);
  return found_if(is_roomy(turn.before) && !exposed.empty(), {.discs = exposed});
}

/// The move flips frontier discs, and the opponent gets new safe moves by outflanking those.
Found opens_moves(const Turn& turn) {
  if (!is_roomy(turn.before)) return std::nullopt;
  const SquareSet exposed = frontier_flips(turn.before, turn.move);
  Sighting found;
  for (const Square reply : opened_moves(turn.before, turn.move) & turn.focus) {
    const SquareSet used = turn.after.flips(reply) & exposed;
    if (!used.empty()) found.squares.insert(reply);
    found.discs |= used;
  }
  return found_if(!found.squares.empty(), found);
}

/// The move flips three discs or more, and two of them become part of a wall.
Found builds_wall(const Turn& turn) {
  if (turn.flips().size() < 3 || !is_roomy(turn.before)) return std::nullopt;
  for (const SquareSet wall : walls(turn.after, turn.side())) {
    if ((wall & turn.flips()).size() >= 2) return Sighting{.discs = turn.flips(), .area = wall};
  }
  return std::nullopt;
}

/// As `opens_moves`, where all those discs were part of one wall of the opponent.
Found breaks_wall(const Turn& turn) {
  Found found = opens_moves(turn);
  if (!found) return std::nullopt;
  for (const SquareSet wall : walls(turn.before, turn.after.side())) {
    found->area = wall;
    if ((found->discs - wall).empty()) return found;
  }
  return std::nullopt;
}

/// The opponent can move, but has one safe move at most. It does not count if the opponent can take
/// a corner, or if the mover already could: that makes nearly every move unsafe.
Found squeeze(const Turn& turn) {
  if (!is_roomy(turn.before) || turn.after.legal_moves().empty() ||
      !corner_moves(turn.after).empty() || !corner_moves(turn.again()).empty())
    return std::nullopt;
  const SquareSet left = safe_moves(turn.after);
  return found_if(left.size() <= 1, {left});
}

/// The opponent has at least three moves more than another move would have left it. The squares are
/// those moves, the sequel is the other move, and the area has the replies to that.
Found frees_opponent(const Turn& turn) {
  const SquareSet replies = turn.after.legal_moves();
  std::pair tightest = {replies.size(), turn.move};
  for (const Square other : turn.before.legal_moves())
    tightest = std::min(tightest, {turn.before.after(other).legal_moves().size(), other});
  if (replies.size() - tightest.first < 3) return std::nullopt;
  return Sighting{.squares = replies,
                  .area = turn.before.after(tightest.second).legal_moves(),
                  .sequel = {{turn.side(), tightest.second}}};
}

/// The move puts a corner at risk, as does every other move that is asked about, and that corner
/// goes to the opponent. The area has the mover's other moves that risk none.
Found runs_out(const Turn& turn) {
  if (turn.line == nullptr) return std::nullopt;
  const SquareSet waiting = turn.before.legal_moves().where(
      [&](Square move) { return risked_corners(turn.before, move).empty(); });
  // A corner that was open before is not given up by this move.
  for (const Square corner :
       risked_corners(turn.before, turn.move) - turn.unmoved().legal_moves()) {
    if ((waiting & turn.focus).empty() && turn.line->gains(turn.after.side(), corner))
      return Sighting{.squares = {corner}, .area = waiting};
  }
  return std::nullopt;
}

Topic mobility_ideas() {
  return {
      {Idea::quiet, "quiet", Concept::quiet, quiet},
      {Idea::nearly_quiet, "nearly-quiet", Concept::quiet, nearly_quiet},
      {Idea::cuts_centre, "cuts-centre", Concept::quiet, cuts_centre},
      {Idea::frontier, "frontier", Concept::frontier, flips_frontier},
      {Idea::opens_moves, "opens-moves", Concept::frontier, opens_moves},
      {Idea::builds_wall, "builds-wall", Concept::wall, builds_wall},
      {Idea::breaks_wall, "breaks-wall", Concept::wall, breaks_wall},
      {Idea::squeeze, "squeeze", Concept::mobility, squeeze},
      {Idea::frees_opponent, "frees-opponent", Concept::mobility, frees_opponent},
      {Idea::runs_out, "runs-out", Concept::mobility, runs_out},
  };
}

}  // namespace outflank::motifs::detectors
