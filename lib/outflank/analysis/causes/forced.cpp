// The rules for what is forced: a wipe-out, a corner, a trap on an edge.

#include "outflank/analysis/causes/rules.hpp"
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
      const auto forced = ply > 0 ? detect(Idea::runs_out, turn) : std::nullopt;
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
    // A corner that falls much later is another matter, unless the game ends with its edges lost
    // too.
    return !lost || (taken <= soon && *lost >= taken + (is_at_once ? soon + 2 : foreseeable) &&
                     (!facts.is_complete() || facts.corner_matters(corner)));
  });
  if (!facts.every_good([&](const ExpectedLine& line) {
        return !opened || !line.position_for(facts.opponent, 1).try_move(corner) ||
               line.gains(facts.mover, corner);
      }))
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
    add(reason.evidence, taken == 1 ? taking(facts, corner)
                                    : detect(Idea::gets_corner, Turn(played, 1).about({corner})));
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
  const std::optional<Motif> remedy = corner_remedy(facts, corner, reason.evidence);
  const std::optional<Motif> fault =
      first_of({Idea::x_square, Idea::c_square, Idea::opens_corner}, move);
  if (reason.evidence.empty()) {  // The threat was there before.
    if (!remedy || remedy->idea != Idea::denies_square) return std::nullopt;
    reason = {Concept::gives_corner, Blame::allows, taking(facts, corner)};
  } else if (fault) {
    reason.motif = fault;
    reason.kind = concept_of(fault->idea);
  } else {
    const Idea tactic = reason.evidence.front().idea;
    reason.motif = detect(Idea::gets_corner, Turn(played, 1).about({corner}));
    reason.blame = Blame::allows;
    reason.kind = tactic == Idea::wedge      ? Concept::wedge
                  : tactic == Idea::runs_out ? Concept::mobility
                                             : Concept::gives_corner;
  }
  reason.remedy = facts.with_merits(remedy);
  // If the better move gives up another corner, the reader has to be told that this one differs.
  const auto price = detect(Idea::opens_corner, {facts.best, 0});
  if (price && !price->squares.contains(corner) &&
      facts.best.gains(facts.opponent, price->squares.front())) {
    if (reason.remedy.size() > 1) reason.remedy.pop_back();
    add(reason.remedy, price);
  }
  if (facts.is_complete()) reason.tallies = facts.payoff(corner);
  return reason;
}

Blamed misses(const Case& facts, Square corner) {
  const bool all_gain = facts.every_good(
      [&](const ExpectedLine& line) { return line.gains(facts.mover, corner).has_value(); });
  if (!all_gain || facts.played.gains(facts.mover, corner)) return std::nullopt;
  const Turn better = Turn(facts.best, 0).about({corner});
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
    if (reason.remedy.empty() || !facts.corner_matters(corner) ||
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

Blamed wipe_out(const Case& facts) {
  for (const Side side : {facts.opponent, facts.mover}) {
    const ExpectedLine& line = side == facts.mover ? facts.best : facts.played;
    const auto motif = first_shown(Idea::wipe_out, line, side, 1);
    if (motif && line.length() <= foreseeable + 1)
      return missing_or_allowing(side == facts.mover, *motif);
  }
  return std::nullopt;
}

Blamed lost_corner(const Case& facts) {
  return for_first_corner(facts, facts.played, facts.opponent, loses);
}

Blamed missed_corner(const Case& facts) {
  return for_first_corner(facts, facts.best, facts.mover, misses);
}

/// The opponent soon sets a Stoner trap, or attacks or wedges into an edge that the move weakened.
Blamed allowed_trap(const Case& facts) {
  const Turn move(facts.played, 0);
  for (const auto& [idea, weakness] : {std::pair(Idea::stoner_trap, Idea::stoner_trap),
                                       {Idea::attacks_unbalanced_edge, Idea::unbalances_edge},
                                       {Idea::wedge, Idea::gap}}) {
    const bool is_stoner = idea == Idea::stoner_trap;
    const auto trap = first_shown(idea, facts.played, facts.opponent, is_stoner ? 1 : soon + 2);
    const auto fault = is_stoner ? trap : detect(weakness, move);
    if (!trap || !fault || (!is_stoner && !fault->squares.contains(trap->move)) ||
        !facts.every_good([&, wanted = idea](const ExpectedLine& line) {
          return !first_shown(wanted, line, facts.opponent, foreseeable, trap->area);
        }))
      continue;
    // The trap is not the point if the best line allows it too, or if another reply does the harm.
    const bool is_beside_the_point =
        trap->lead.size() > 1 &&
        facts.survey->played.replies.stake_in(facts.played.square(1)) >= facts.survey->loss / 2;
    if (facts.postponement() || is_beside_the_point) continue;
    Reason reason = {
        concept_of(fault->idea), is_stoner ? Blame::allows : Blame::commits, fault, {*trap}, {},
        facts.payoff(trap->move)};
    const auto is_there = [&](const Tally& tally) { return tally.area == trap->area; };
    if (facts.is_complete() && idea != Idea::wedge &&
        std::ranges::none_of(reason.tallies, is_there))
      continue;
    if (idea == Idea::wedge) {
      const Turn attack(facts.played, facts.played.ply_of(trap->move).value_or(0));
      add(reason.evidence,
          first_of({Idea::forces_corner, Idea::gets_corner}, attack.about(trap->area)));
    }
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
  const bool is_risked_anyway =
      facts.is_complete() ? facts.played.taker(corner) != facts.opponent ||
                                first_squares(facts.best, facts.opponent).contains(corner)
                          : facts.postponement() || threat(Idea::threatens_corner, facts.best);
  if (!cut || is_risked_anyway) return std::nullopt;
  return Reason{Concept::x_square,   Blame::allows,          cut, {*cut},
                facts.with_merits(), facts.payoff(cut->move)};
}

/// In every punishment the opponent soon captures the played disc or several others on an edge, and
/// after a good move none there.
Blamed later_capture(const Case& facts) {
  const auto capture = first_shown(Idea::captures_edge, facts.played, facts.opponent, soon);
  if (!capture || (!capture->discs.contains(facts.played.move()) && capture->discs.size() < 2))
    return std::nullopt;
  const auto has_it = [&](const ExpectedLine& line) {
    const auto same = first_shown(Idea::captures_edge, line, facts.opponent, foreseeable,
                                  capture->area - facts.before().rules().corners());
    return same && same->discs.size() >= capture->discs.size();
  };
  if (!facts.every_good(std::not_fn(has_it)) || !facts.every_punishment(has_it) ||
      recurs_in(facts.best, *capture))
    return std::nullopt;
  return blaming(Blame::allows, capture, {*capture}, {}, facts.payoff(capture->move));
}

/// Every good move has a tactic, and the played one never gets round to it.
Blamed missed_tactic(const Case& facts) {
  for (const Idea idea :
       {Idea::stoner_trap, Idea::attacks_unbalanced_edge, Idea::corner_exchange, Idea::wedge,
        Idea::captures_edge, Idea::diagonal, Idea::stable_discs, Idea::tempo, Idea::squeeze}) {
    const std::optional<Motif> tactic = detect(idea, {facts.best, 0});
    // A waiting move that is soon played all the same was not missed.
    const bool is_put_off = (idea == Idea::tempo || idea == Idea::squeeze) &&
                            first_squares(facts.played, facts.mover).contains(facts.best.move());
    const bool is_same_edge =
        tactic && idea == Idea::tempo && tactic->area.contains(facts.played.move());
    if (!tactic || is_put_off || is_same_edge || is_hollow(facts.best, *tactic) ||
        recurs_in(facts.played, *tactic))
      continue;
    const auto focus = tactic->area.empty() ? std::nullopt : std::optional(tactic->area);
    const auto has_it = [&](const ExpectedLine& line) {
      return first_shown(idea, line, facts.mover, soon + 1, focus).has_value();
    };
    const bool is_still_there = facts.is_complete() && facts.played.alternates(2) &&
                                facts.played.position(2).try_move(tactic->move) &&
                                shows(idea, {facts.played.position(2), tactic->move});
    if (is_still_there || first_shown(idea, facts.played, facts.mover, foreseeable, focus) ||
        !facts.every_good(has_it))
      continue;
    Reason reason = {concept_of(idea), Blame::misses, tactic, {}, facts.with_merits(tactic)};
    add(reason.evidence, facts.spoiler(facts.played, facts.best.move()));
    reason.tallies = facts.payoff(tactic->move);
    std::erase_if(reason.tallies, [&](const Tally& tally) {
      return tally.what == Tally::Of::edge_discs && focus && (tally.area & *focus).size() < 2;
    });
    // A chance that stays open, and gains nothing that can be counted, is not what was lost.
    if (idea == Idea::stoner_trap || !reason.evidence.empty() || !reason.tallies.empty() ||
        (facts.is_complete() ? idea == Idea::diagonal || idea == Idea::squeeze
                             : facts.survey->good.size() == 1)) {
      if (reason.evidence.empty()) reason.evidence = facts.harm_in(facts.played);
      return reason;
    }
  }
  return std::nullopt;
}

/// Under anti, the move takes a corner that the good moves leave to the opponent.
Blamed burdensome_corner(const Case& facts) {
  const auto taken = detect(Idea::takes_corner, {facts.played, 0});
  if (!taken || !facts.every_good([&](const ExpectedLine& line) {
        return line.taker(taken->move) != facts.mover;
      }))
    return std::nullopt;
  return blaming(Blame::commits, *taken);
}

}  // namespace outflank::causes
