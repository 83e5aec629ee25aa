// The rules for a wipe-out, and for the traps and captures on an edge.

#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {

/// One of the two lines soon leaves a side without a disc.
Blamed wipe_out(const Case& facts) {
  for (const Side side : {facts.opponent, facts.mover}) {
    const ExpectedLine& line = side == facts.mover ? facts.best : facts.played;
    const auto motif = first_shown(Idea::wipe_out, line, side, 1);
    if (motif && line.length() <= foreseeable + 1)
      return missing_or_allowing(side == facts.mover, *motif);
  }
  return std::nullopt;
}

/// Under anti, the move takes every disc, and so loses by the whole board.
Blamed own_wipe_out(const Case& facts) {
  const auto motif = detect(Idea::wipe_out, {facts.before(), facts.played.move()});
  return motif ? Blamed(Reason{Concept::wipe_out, Blame::commits, motif}) : std::nullopt;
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
    const bool is_still_there = facts.played.alternates(2) &&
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
        (facts.is_complete() ? idea == Idea::squeeze ||
                                   (idea == Idea::diagonal &&
                                    facts.best.taker(tactic->squares.front()) != facts.opponent)
                             : facts.survey->good.size() == 1)) {
      if (reason.evidence.empty()) reason.evidence = facts.harm_in(facts.played);
      return reason;
    }
  }
  return std::nullopt;
}

}  // namespace outflank::causes
