// The rules for the frontier.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/board/shapes.hpp"

namespace outflank::causes {
namespace {

/// The opponent's safe moves after the played move that are worth having, and that it lacks after
/// the better one.
SquareSet given_moves(const Case& facts) {
  const SquareSet useful =
      facts.survey->played.replies.within(std::max(facts.survey->loss / 2, 3.0)) |
      first_squares(facts.played, facts.opponent);
  return (motifs::safe_moves(facts.played.position_for(facts.opponent, 1)) & useful) -
         facts.best.position_for(facts.opponent, 1).legal_moves();
}

/// The empty squares that the move and its flips touch. The opponent may get moves there.
int exposure(const Turn& turn) {
  return (around(turn.flips() | SquareSet{turn.move}, turn.rules()) & turn.after.empties()).size();
}

/// The discs of an edge are no burden, so they do not count.
int inner_frontier_count(const Turn& turn) {
  return (motifs::frontier_flips(turn.before, turn.move) & interior(turn.rules())).size();
}

/// How many more frontier discs the played move flips than the better one; many more flips in all
/// count as one. It is 0 unless every good move is quieter, and the flips are the point.
int loudness(const Case& facts) {
  const Turn move(facts.played, 0);
  const Turn better(facts.best, 0);
  const int exposed = inner_frontier_count(move);
  const auto is_quieter = [&](const ExpectedLine& line) {
    return frontier_count({line, 0}) < exposed || exposure({line, 0}) < exposure(move);
  };
  const bool has_same_flips_later = facts.best.ply_of(move.move) == 2 && facts.best.alternates(2) &&
                                    frontier_count({facts.best, 2}) >= frontier_count(move);
  if (has_same_flips_later || first_of({Idea::takes_corner, Idea::opens_corner}, move) ||
      !facts.every_good(is_quieter))
    return 0;
  const int more = exposed - frontier_count(better);
  return more > 0 && move.flips().size() >= better.flips().size() + 3 ? more + 1 : more;
}

/// Blames the flips of the played move, if they show in the moves that it opens or in their count.
Blamed blame_flips(const Case& facts) {
  const Turn move(facts.played, 0);
  const Turn better(facts.best, 0);
  const int exposed = inner_frontier_count(move);
  const Turn opening = move.about(given_moves(facts));
  Blamed reason = blaming(Blame::commits, detect(Idea::frontier, move));
  if (!reason) return std::nullopt;
  // One or two frontier discs are blamed for the replies that they open, if those punish the move.
  const SquareSet punishing = facts.survey->played.replies.within(facts.survey->loss / 2);
  // If the best line soon has the played move too, it gives some of them away as well.
  const SquareSet anyway =
      facts.postponement() ? first_squares(facts.best, facts.opponent) : SquareSet();
  const auto opened = detect(Idea::opens_moves, move.about((opening.focus & punishing) - anyway));
  if (exposed <= 2 && opened) {
    reason->motif = opened;
  } else {
    add(reason->evidence, detect(Idea::opens_square, opening));
  }
  if (shows(Idea::breaks_wall, move) && facts.no_good_move_shows(Idea::breaks_wall))
    reason->kind = Concept::wall;
  add(reason->remedy, first_of({Idea::quiet, Idea::nearly_quiet, Idea::frontier}, better));
  reason->tallies = facts.payoff(move.move);
  const bool shows_harm =
      opened || (exposed > 1 && (shows(Idea::opens_square, opening) || !reason->tallies.empty()));
  return shows_harm ? reason : std::nullopt;
}

}  // namespace

/// The played move flips so many more frontier discs that this outweighs any single reply.
Blamed very_loud_move(const Case& facts) {
  return facts.before().empty_count() >= 20 && loudness(facts) >= 3 ? blame_flips(facts)
                                                                    : std::nullopt;
}

/// It flips two more. One more is enough if it opens several useful moves, or if it touches more
/// empty squares and the count of safe moves bears that out.
Blamed loud_move(const Case& facts) {
  const bool opens_several =
      (given_moves(facts) & motifs::opened_moves(facts.before(), facts.played.move())).size() > 1;
  const bool is_exposed = exposure({facts.played, 0}) >= exposure({facts.best, 0}) + 2 &&
                          facts.lead_in_moves(facts.best) >= 0;
  return loudness(facts) > (opens_several || is_exposed ? 0 : 1) ? blame_flips(facts)
                                                                 : std::nullopt;
}

}  // namespace outflank::causes
