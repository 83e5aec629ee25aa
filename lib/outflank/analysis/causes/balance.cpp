// The rules for the frontier and for mobility.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/board/shapes.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// The merits of the reply to the played move, unless it would do after a good move too.
std::vector<Motif> punishment(const Case& facts) {
  if (!facts.played.alternates(1) || !facts.good_moves_answer(facts.played.square(1))) return {};
  return facts.harm_of({facts.played, 1});
}

/// The safe moves that `side` has in the first exchange of `line`, and neither has nor soon plays
/// in the `other`.
SquareSet moves_only_in(const ExpectedLine& line, const ExpectedLine& other, Side side) {
  return (motifs::safe_moves(line.position_for(side, 1)) |
          motifs::safe_moves(line.position_for(side, 2))) -
         other.position_for(side, 2).legal_moves() - first_squares(other, side);
}

}  // namespace

/// The played move flips more frontier discs than any good move, or opens more safe moves, and the
/// count of safe moves does not speak against that.
Blamed loud_move(const Case& facts) {
  const Turn move(facts.played, 0);
  const auto opens = [](const ExpectedLine& line) {
    return motifs::opened_moves(line.before(), line.move()).size();
  };
  // Discs on an edge are no burden.
  const int exposed =
      (motifs::frontier_flips(move.before, move.move) & interior(move.rules())).size();

  // One more is a fault only beside a move that has next to none.
  const auto is_quieter = [&](const ExpectedLine& line) {
    const int own = frontier_count({line, 0});
    return own + (own <= 1 ? 1 : 2) <= exposed || opens(line) + 2 <= opens(facts.played);
  };
  // If the best line has the same flips a move later, they are not the fault.
  const bool is_shared = facts.best.gains(facts.mover, move.move) == 2 && facts.best.length() > 2 &&
                         frontier_count({facts.best, 2}) >= frontier_count(move);
  if (is_shared || shows(Idea::takes_corner, move) || !facts.every_good(is_quieter) ||
      motifs::count_safe_moves(facts.played, facts.best, 2).value_or(Tally()).swing() < 0)
    return std::nullopt;
  std::optional<Motif> fault;
  if (opens(facts.played) > opens(facts.best)) {
    fault = facts.no_good_move_shows(Idea::breaks_wall)
                ? first_of({Idea::breaks_wall, Idea::opens_moves}, move)
                : detect(Idea::opens_moves, move);
  }

  if (!fault && frontier_count(move) > frontier_count({facts.best, 0}))
    fault = detect(Idea::frontier, move);
  Blamed reason = blaming(Blame::commits, fault, punishment(facts), {}, facts.payoff(move.move));
  if (reason && frontier_count({facts.best, 0}) < frontier_count(move))
    add(reason->remedy, first_of({Idea::quiet, Idea::frontier}, {facts.best, 0}));
  return reason;
}

/// The player is the first to run out of safe moves and give up a corner, or after every good move
/// the opponent is.
Blamed lost_mobility(const Case& facts) {
  const int last_ply = facts.is_complete() ? 6 : 4;
  for (const Side side : {facts.mover, facts.opponent}) {
    const bool is_missed = side == facts.opponent;
    const ExpectedLine& line = is_missed ? facts.best : facts.played;
    const auto motif = first_shown(Idea::runs_out, line, side, last_ply);
    if (!motif || motif->lead.empty()) continue;
    const auto gives_way = [&](const ExpectedLine& other) {
      return is_missed ==
             first_shown(Idea::runs_out, other, side, static_cast<int>(motif->lead.size()) + 2)
                 .has_value();
    };
    if (!facts.every_good(gives_way) || !facts.every_defence(std::not_fn(gives_way)) ||
        (is_missed ? facts.played : facts.best).gains(opposite(side), motif->squares.front()))
      continue;
    Reason reason = missing_or_allowing(is_missed, *motif);
    add(reason.remedy, facts.saving());
    return reason;
  }
  return std::nullopt;
}

/// The player is left with fewer safe moves than after any good move, or the opponent with more,
/// and one of the first moves opens or closes those squares: two at least, or one that is soon
/// played.
Blamed fewer_safe_moves(const Case& facts) {
  const auto count = [&](const ExpectedLine& line, int plies) {
    return motifs::count_safe_moves(facts.played, line, plies).value_or(Tally());
  };
  // One count may be an accident of the line, so the difference has to last.
  const auto is_ahead = [&](const ExpectedLine& line) {
    return count(line, 1).swing() + count(line, 2).swing() + count(line, 4).swing() >= 1;
  };
  Tally tally = count(facts.best, 2);
  for (const int plies : {1, 4}) {
    if (tally.swing() < 2) tally = count(facts.best, plies);
  }
  // What is wrong with an X-square is its corner, if anything.
  if (tally.swing() < 2 || shows(Idea::x_square, {facts.played, 0}) ||
      !facts.played.alternates(2) || !facts.best.alternates(2) || !facts.every_good(is_ahead))
    return std::nullopt;

  const SquareSet lost = moves_only_in(facts.best, facts.played, facts.mover);
  const SquareSet given = moves_only_in(facts.played, facts.best, facts.opponent) -
                          facts.best.position(1).legal_moves();
  const SquareSet used = (lost & first_squares(facts.best, facts.mover)) |
                         (given & first_squares(facts.played, facts.opponent));
  const Turn move(facts.played, 0);
  const Turn better(facts.best, 0);
  // That the reply takes the square of the better move says more than which others are opened.
  const auto taken = detect(Idea::takes_square, Turn(facts.played, 1).about({better.move}));
  if (taken && facts.good_moves_answer(better.move))
    return blaming(Blame::allows, taken, {}, facts.with_merits(facts.prevention(better.move)),
                   {tally});
  Blamed reason;
  int most = 1;
  for (const auto& [blame, motif] :
       {std::pair(Blame::commits, detect(Idea::opens_square, move.about(given))),
        {Blame::commits, detect(Idea::loses_square, move.about(lost))},
        {Blame::misses, detect(Idea::denies_square, better.about(given))},
        {Blame::allows, detect(Idea::denies_square, Turn(facts.played, 1).about(lost))},
        {Blame::misses, detect(Idea::gains_square, better.about(lost))}}) {
    const int weight = motif ? motif->squares.size() + (motif->squares & used).size() : 0;
    if (!motif || weight <= most) continue;
    most = weight;
    reason = {Concept::mobility, blame, motif, {}, {}, {tally}};
    if (blame != Blame::commits)
      add(blame == Blame::misses ? reason->remedy : reason->evidence, motif);
    if (motif->squares.contains(facts.played.square(1))) reason->evidence = punishment(facts);
  }
  return reason;
}

}  // namespace outflank::causes
