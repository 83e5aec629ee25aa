// The rules for a corner that is lost, risked or missed.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// How `side` comes by `corner`: its first tactic there, and how that ends. It is empty if the line
/// has no such thing by `last_ply`.
std::vector<Motif> way_to(const ExpectedLine& line, Side side, Square corner, int last_ply) {
  const int taken = line.gains(side, corner).value_or(0);
  for (int ply = 0; ply <= last_ply && ply < taken; ++ply) {
    const Turn turn = Turn(line, ply).about({corner});
    if (turn.side() != side) {
      const auto forced = ply > 0 ? detect(Idea::runs_out, {line, ply}) : std::nullopt;
      if (forced && forced->squares.contains(corner)) return {*forced};
      continue;
    }
    const std::optional<Motif> forced = detect(Idea::forces_corner, turn);
    std::vector<Motif> way;
    add(way, first_of({Idea::wedge, Idea::cuts_diagonal}, turn));
    if (way.empty() && !forced) add(way, detect(Idea::threatens_corner, turn));
    const std::optional<Motif> gained = detect(Idea::gets_corner, turn);
    if (!forced && (way.empty() || !gained || gained->sequel.empty())) continue;
    add(way, forced ? forced : gained);
    return way;
  }
  return {};
}

/// What the better move does about a corner that the played one loses by that `way`.
std::optional<Motif> corner_remedy(const Case& facts, Square corner,
                                   const std::vector<Motif>& way) {
  const Turn better = Turn(facts.best, 0).about({corner});
  if (auto motif = first_of({Idea::takes_corner, Idea::denies_square}, better)) return motif;
  if (!way.empty() && way.front().lead.size() == 1 && way.front().move != corner) {
    if (auto motif = facts.prevention({facts.played.square(1)})) return motif;
  }
  return first_of({Idea::gets_corner, Idea::keeps_out}, better);
}

/// The opponent's reply on `corner`, which must be legal, whether or not the line has it.
std::optional<Motif> taking(const Case& facts, Square corner) {
  const ExpectedLine line(facts.before(), {facts.played.move(), corner});
  return detect(Idea::takes_corner, {line, 1});
}

/// At the end of the game, the quarter of the board at `corner` holds a fair share of the loss.
bool quarter_matters(const Case& facts, Square corner) {
  const SquareSet quarter = motifs::quarter_of({corner}, facts.before().rules());
  return 2 * motifs::count_final(facts.played, facts.best, quarter).swing() >= facts.share();
}

/// The opponent gets `corner` in the best line of a solved ending too. Then only what goes with the
/// corner can be blamed.
bool falls_anyway(const Case& facts, Square corner) {
  return facts.is_complete() && facts.best.taker(corner) == facts.opponent;
}

Blamed loses(const Case& facts, Square corner) {
  const ExpectedLine& played = facts.played;
  const Turn move = Turn(played, 0).about({corner});
  const std::optional<Motif> opened = detect(Idea::opens_corner, move);
  // A search is in no hurry to take a corner that it is sure of.
  const bool is_at_once = opened && facts.survey->played.replies.cost_of(corner) <= facts.share() &&
                          !played.gains(facts.mover, corner);
  const int taken = is_at_once ? 1 : played.gains(facts.opponent, corner).value_or(0);
  const bool is_kept = facts.most_good([&](const ExpectedLine& line) {
    const std::optional<int> lost = line.gains(facts.opponent, corner);
    // A good line may lose the corner much later, if the player then keeps more of its edges.
    return !lost || (taken <= soon && *lost >= taken + (is_at_once ? soon + 2 : foreseeable) &&
                     (!facts.is_complete() || facts.corner_matters(corner) ||
                      (is_at_once && quarter_matters(facts, corner))));
  });
  if (!facts.every_good([&](const ExpectedLine& line) {
        return !opened || !line.position_for(facts.opponent, 1).try_move(corner) ||
               line.gains(facts.mover, corner);
      }))
    return std::nullopt;
  // A corner that the better move offers at once is not what the played one loses.
  if (!opened && shows(Idea::opens_corner, Turn(facts.best, 0).about({corner})))
    return std::nullopt;
  // If the best line soon gives the corner up by the same move, only the timing is wrong.
  if (facts.postponement() &&
      (facts.best.gains(facts.opponent, corner) || facts.opens_later(corner)))
    return std::nullopt;
  const bool is_rash = taken <= soon && shows(Idea::x_square, move) && !facts.is_complete();
  if (taken == 0 || !is_kept || (taken > 1 && !is_rash && !facts.corner_matters(corner)))
    return std::nullopt;

  Reason reason;
  if (is_at_once) {
    add(reason.evidence, taking(facts, corner));
  } else if (opened) {
    // Taking it now would be a mistake, so it is given away only if it soon falls all the same.
    if (!played.alternates(taken) || played.ply_of(corner) != taken || taken > soon)
      return std::nullopt;
    add(reason.evidence, detect(Idea::takes_corner, {played, taken}));
  } else if (!move.after.try_move(corner)) {
    // After any other move, a way that starts later hangs on the player's next choice.
    const bool is_beside = shows(Idea::x_square, move) || shows(Idea::c_square, move);
    reason.evidence = way_to(played, facts.opponent, corner,
                             shows(Idea::x_square, move) ? foreseeable
                             : is_beside                 ? soon
                                                         : 1);
    if (reason.evidence.empty() || !played.alternates(1) ||
        (reason.evidence.size() > 1 && recurs_in(facts.best, reason.evidence.front())))
      return std::nullopt;
    // If the best line has the same move soon, it is the timing that is wrong, and not the square.
    if ((reason.evidence.back().idea != Idea::forces_corner ||
         reason.evidence.front().lead.size() > 1) &&
        facts.postponement())
      return std::nullopt;
  }
  // A threat that the best line meets in the same way is no part of the loss.
  if (reason.evidence.size() > 1 && reason.evidence.front().idea == Idea::threatens_corner &&
      facts.best.alternates(1) && facts.best.square(1) == reason.evidence.front().move &&
      shows(Idea::threatens_corner, Turn(facts.best, 1).about({corner})))
    reason.evidence.erase(reason.evidence.begin());
  const std::optional<Motif> remedy = corner_remedy(facts, corner, reason.evidence);
  const std::optional<Motif> fault = facts.fault_at(corner);
  if (reason.evidence.empty()) {  // The threat was there before.
    if (!remedy || remedy->idea != Idea::denies_square) return std::nullopt;
    reason = {Concept::gives_corner, Blame::allows, taking(facts, corner)};
  } else if (fault) {
    reason.motif = fault;
    reason.kind = concept_of(fault->idea);
  } else {
    // A player who can take the corner first has not let the opponent win it.
    if (played.alternates(2) && played.position(2).try_move(corner)) return std::nullopt;
    const Idea tactic = reason.evidence.front().idea;
    reason.motif = detect(Idea::gets_corner, Turn(played, 1).about({corner}));
    reason.blame = Blame::allows;
    reason.kind = tactic == Idea::wedge      ? Concept::wedge
                  : tactic == Idea::runs_out ? Concept::mobility
                                             : Concept::gives_corner;
  }
  reason.remedy = facts.with_merits(remedy);
  if (facts.is_complete()) reason.tallies = facts.payoff(corner);
  if (!is_at_once && falls_anyway(facts, corner) && reason.tallies.empty()) return std::nullopt;
  return reason;
}

/// After the played move, the player could still force that corner: against any reply, or against
/// the expected one.
bool can_still_force(const Case& facts, Square corner) {
  if (motifs::can_force(facts.played.position(1), facts.mover, {corner},
                        facts.is_complete() ? 3 : 2))
    return true;
  if (!facts.played.alternates(2)) return false;
  const Position& position = facts.played.position(2);
  for (const Square move : position.legal_moves()) {
    if (shows(Idea::forces_corner, Turn(position, move).about({corner}))) return true;
  }
  return false;
}

Blamed misses(const Case& facts, Square corner) {
  const bool all_gain = facts.every_good(
      [&](const ExpectedLine& line) { return line.gains(facts.mover, corner).has_value(); });
  if (!all_gain || facts.played.gains(facts.mover, corner)) return std::nullopt;
  const Turn better = Turn(facts.best, 0).about({corner});
  // If the player could still take it, the loss comes from something else. Only in the midgame is
  // it a fault in itself to leave a corner that is there to be taken.
  const bool can_wait = facts.played.alternates(2) && facts.played.position(2).try_move(corner);
  if (can_wait && (facts.is_complete() || better.move != corner)) return std::nullopt;
  Reason reason = {Concept::corner};
  if (better.move == corner) {
    if (!facts.no_good_move_shows(Idea::leaves_corner)) return std::nullopt;
    reason.motif = detect(Idea::leaves_corner, Turn(facts.played, 0).about({corner}));
    reason.remedy = facts.with_merits(detect(Idea::takes_corner, better));
    add(reason.evidence, facts.spoiler(facts.played, facts.best.move()));
    if (reason.evidence.empty() && facts.played.alternates(1))
      add(reason.evidence, detect(Idea::gets_corner, Turn(facts.played, 1).about({corner})));
  } else {
    reason.blame = Blame::misses;
    reason.motif = detect(Idea::gets_corner, better);
    reason.remedy = way_to(facts.best, facts.mover, corner, 1);
    // A line that stops short shows no more than that the opponent may give the corner up.
    if (reason.remedy.empty() || !facts.corner_matters(corner) || can_still_force(facts, corner) ||
        (!facts.is_complete() && reason.remedy.back().idea != Idea::forces_corner))
      return std::nullopt;
    if (reason.remedy.front().idea == Idea::wedge) reason.kind = Concept::wedge;
  }
  if (facts.is_complete()) reason.tallies = facts.payoff(corner);
  return reason;
}

/// Of the reasons that `about` finds, that for the corner which `side` gets first in `line`.
Blamed for_first_corner(const Case& facts, const ExpectedLine& line, Side side,
                        Blamed (*about)(const Case&, Square)) {
  std::vector<Square> corners;
  for (const Square corner : motifs::empty_corners(facts.before())) corners.push_back(corner);
  std::ranges::stable_sort(
      corners, {}, [&](Square corner) { return line.gains(side, corner).value_or(max_squares); });
  for (const Square corner : corners) {
    if (Blamed reason = about(facts, corner)) return reason;
  }
  return std::nullopt;
}

}  // namespace

Blamed lost_corner(const Case& facts) {
  return for_first_corner(facts, facts.played, facts.opponent, loses);
}

Blamed missed_corner(const Case& facts) {
  return for_first_corner(facts, facts.best, facts.mover, misses);
}

/// The opponent does well to take a corner at once, and cannot after the better move. That counts
/// if the corner captures discs on an edge, or if the played move is its X-square and the best line
/// keeps it.
Blamed early_corner(const Case& facts) {
  for (const Square corner :
       facts.survey->played.replies.within(facts.share()) & facts.before().rules().corners()) {
    if (facts.played.taker(corner) == facts.mover) continue;
    const ExpectedLine line(facts.before(), {facts.played.move(), corner});
    const Turn move = Turn(line, 0).about({corner});
    std::optional<Motif> capture = detect(Idea::captures_edge, {line, 1});
    if (capture && falls_anyway(facts, corner) && recurs_in(facts.best, *capture)) capture.reset();
    const std::optional<Motif> remedy = facts.prevention({corner});
    // The best line may have the played move too, once it no longer opens the corner.
    const int later = facts.best.ply_of(move.move).value_or(0) + 1;
    const bool is_put_off =
        facts.postponement() && facts.best.position_for(facts.opponent, later).try_move(corner);
    const bool is_rash = shows(Idea::x_square, move) && !falls_anyway(facts, corner);
    if (!remedy || is_put_off || (!capture && !is_rash)) continue;
    const std::optional<Motif> fault = facts.fault_at(corner);
    const std::optional<Motif> taken = detect(Idea::takes_corner, {line, 1});
    Reason reason = {Concept::gives_corner, Blame::allows, taken};
    if (fault) reason = {concept_of(fault->idea), Blame::commits, fault};
    add(reason.evidence, capture ? capture : taken);
    reason.remedy = facts.with_merits(remedy);
    reason.tallies = facts.payoff(corner);
    return reason;
  }
  return std::nullopt;
}

/// The played move is an X-square, no good move is, and the opponent soon threatens its corner.
Blamed risked_corner(const Case& facts) {
  const auto x_square = detect(Idea::x_square, {facts.played, 0});
  if (!x_square || !facts.no_good_move_shows(Idea::x_square)) return std::nullopt;
  const Square corner = x_square->squares.front();
  const auto threat = [&](Idea idea, const ExpectedLine& line) {
    return first_shown(idea, line, facts.opponent, soon, x_square->squares);
  };
  const auto cut = threat(Idea::cuts_diagonal, facts.played);
  const bool is_risked_anyway = facts.is_complete()
                                    ? facts.played.taker(corner) != facts.opponent ||
                                          facts.best.taker(corner) == facts.opponent
                                    : facts.best.taker(facts.played.move()) == facts.mover ||
                                          threat(Idea::threatens_corner, facts.best);
  const bool is_offered = shows(Idea::opens_corner, Turn(facts.best, 0).about({corner}));
  if (!cut || is_risked_anyway || is_offered) return std::nullopt;
  return Reason{Concept::x_square,   Blame::allows,          cut, {*cut},
                facts.with_merits(), facts.payoff(cut->move)};
}

/// Under anti, the move takes a corner that the good moves leave to the opponent.
Blamed burdensome_corner(const Case& facts) {
  const auto taken = detect(Idea::takes_corner, {facts.played, 0});
  if (!taken || !facts.every_good([&](const ExpectedLine& line) {
        return line.taker(taken->move) != facts.mover;
      }))
    return std::nullopt;
  return Reason{Concept::burden, Blame::commits, taken};
}

}  // namespace outflank::causes
