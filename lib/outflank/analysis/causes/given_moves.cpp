// The rules that blame the replies which the played move allows. They differ in how sure they are.

#include <span>

#include "outflank/analysis/causes/key_replies.hpp"
#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {
namespace {

/// A player can take in this many replies.
constexpr std::size_t most_replies = 3;

/// What the played move does wrong about the `keys`, of which `reply` is the first.
Blamed fault_in_allowing(const Case& facts, const Turn& reply, SquareSet keys,
                         const std::optional<Motif>& remedy) {
  const Turn move(facts.played, 0);
  if (remedy && shows(Idea::opens_square, move.about({reply.move}))) {
    const auto wall = detect(Idea::breaks_wall, move.about(keys));
    const bool is_wall = wall && wall->squares.contains(reply.move) &&
                         facts.no_good_move_shows(Idea::breaks_wall) &&
                         !(wall->discs - Turn(facts.best, 0).flips()).empty();
    return blaming(Blame::commits, is_wall ? wall : detect(Idea::opens_square, move.about(keys)));
  }
  if (keys.size() == 1 && remedy && remedy->idea == Idea::takes_square)
    return blaming(Blame::allows, detect(Idea::takes_square, reply));
  if (keys.size() == 1 && remedy) return blaming(Blame::misses, remedy);
  Blamed reason = blaming(Blame::allows, detect(Idea::answers, reply.about(keys)));
  if (reason && is_poisoned(facts, reply)) reason->kind = Concept::poison;
  return reason;
}

/// Where the reply takes or forces a corner, it is the corner that a player has to hear of.
void blame_corner(const Case& facts, const Turn& reply, Reason& reason) {
  const auto won = first_of({Idea::takes_corner, Idea::forces_corner}, reply);
  if (!won || !facts.played.gains(facts.opponent, won->squares.front()) ||
      (won->idea == Idea::forces_corner && recurs_in(facts.best, *won)))
    return;
  const std::optional<Motif> fault = facts.fault_at(won->squares.front());
  if (!fault) return;
  reason.kind = concept_of(fault->idea);
  reason.blame = Blame::commits;
  reason.motif = fault;
  if (std::ranges::count(reason.evidence, won->idea, &Motif::idea) == 0)
    reason.evidence.insert(reason.evidence.begin(), *won);
}

/// The reply would have that `merit` after the better move too.
bool has_after_best(const Case& facts, const Motif& merit) {
  const Position position = facts.best.position_for(facts.opponent, 1);
  return position.try_move(merit.move) && shows(merit.idea, {position, merit.move});
}

/// What the reply is worth, and what the player then has to concede. A move that the played line
/// keeps for later is shown where it is played.
std::vector<Motif> harm_of(const Case& facts, const Turn& reply) {
  const int ply = facts.played.ply_of(reply.move).value_or(0);
  if (ply > 1 && facts.played.side(ply) == facts.opponent) {
    std::vector<Motif> harm = facts.worth_of({facts.played, ply});
    if (harm.empty()) add(harm, detect(Idea::takes_square, {facts.played, ply}));
    return harm;
  }
  std::vector<Motif> harm = facts.harm_in(*reply.line);
  if (!facts.is_complete() || std::ranges::count(harm, reply.move, &Motif::move) > 0) return harm;
  // These gain a move, which counts even if the best line allows the same later.
  auto worth = first_of({Idea::diagonal, Idea::tempo}, reply);
  if (worth && (!stake_in(facts, reply.move) || has_after_best(facts, *worth) ||
                facts.is_held_anyway(*worth)))
    worth.reset();
  if (!worth && facts.is_late()) worth = facts.prize_of(reply.move, false);
  if (worth) harm.insert(harm.begin(), *worth);
  return harm;
}

/// Tells why the opponent has those replies, what the first is worth, and what the better move does
/// about them.
Blamed blame_replies(const Case& facts, const std::vector<Square>& found) {
  if (found.empty()) return std::nullopt;
  // A further key may be one that is kept in hand, and is not yet a good move.
  const SquareSet good_now = facts.survey->played.replies.within(facts.survey->loss / 2);
  SquareSet keys = {found.front()};
  for (const Square key : std::span(found).first(std::min(found.size(), most_replies)))
    keys |= SquareSet{key} & good_now;
  const ExpectedLine line = line_with(facts, found.front());
  const Turn reply(line, 1);
  std::optional<Motif> remedy = facts.prevention({reply.move});
  if (remedy) remedy = detect(remedy->idea, Turn(facts.best, 0).about(keys));

  Blamed reason = fault_in_allowing(facts, reply, keys, remedy);
  if (!reason) return std::nullopt;
  reason->evidence = harm_of(facts, reply);
  if (keys.size() == 1) reason->stake = stake_in(facts, reply.move);
  reason->tallies = facts.payoff(reply.move);
  if (!remedy && !is_poisoned(facts, reply)) remedy = parry_of(facts, reply);
  if (const auto haul = haul_of(facts, reply);
      !remedy && haul && haul->in_played - SquareSet{facts.played.move()} != haul->in_best)
    reason->haul = haul;
  reason->remedy = facts.with_merits(remedy ? remedy : facts.prevention(keys));
  if (remedy && remedy->lead.size() == 2) {
    // The reply is then the same move after both, and only the answer to it differs.
    std::erase_if(reason->evidence, [&](const Motif& each) {
      return each.move == reply.move && has_after_best(facts, each) && each.idea != Idea::diagonal;
    });
    explain_answer(facts, remedy->move, *reason);
    if (!is_tactic(*remedy) && reason->remedy.front() == *remedy && reason->evidence.empty())
      return std::nullopt;
  }
  if (!reason->evidence.empty()) {
    // A player files the mistake under what the reply does.
    const Motif& harm = reason->evidence.front();
    const Concept kind = concept_of(harm.idea);
    if (is_tactic(harm) || (kind == Concept::quiet && reason->kind == Concept::access))
      reason->kind = kind == Concept::corner ? Concept::gives_corner : kind;
  }
  blame_corner(facts, reply, *reason);
  return reason;
}

/// The reason, if it has something to show why the replies are good.
Blamed with_worth(const Blamed& reason) {
  const auto says_why = [](const Motif& each) { return each.idea != Idea::takes_square; };
  const auto counts_moves = [](const Tally& each) { return each.what == Tally::Of::safe_moves; };
  const bool has_worth =
      reason && (std::ranges::any_of(reason->evidence, says_why) ||
                 std::ranges::any_of(reason->tallies, counts_moves) ||
                 std::ranges::count(reason->remedy, Idea::runs_out, &Motif::idea) > 0);
  return has_worth ? reason : std::nullopt;
}

}  // namespace

/// Every punishment rests on one reply, which wins a corner or an edge, wedges, takes a diagonal or
/// the like.
Blamed allowed_tactic(const Case& facts) {
  const Blamed reason = one_good_reply(facts);
  return reason && !reason->evidence.empty() && is_tactic(reason->evidence.front()) &&
                 reason->evidence.front().idea != Idea::runs_out
             ? reason
             : std::nullopt;
}

/// Every punishment rests on one reply that has some merit.
Blamed one_good_reply(const Case& facts) {
  return key_replies(facts).squares.size() == 1 ? good_replies(facts) : std::nullopt;
}

/// Every punishment rests on one of a few such replies.
Blamed good_replies(const Case& facts) {
  const KeyReplies keys = key_replies(facts);
  return keys.missed == 0 ? with_worth(blame_replies(facts, keys.squares)) : std::nullopt;
}

/// The played line does, though other punishments do not.
Blamed most_good_replies(const Case& facts) {
  const Blamed reason = with_worth(blame_replies(facts, key_replies(facts).squares));
  // That a reply flips a single disc, or is merely played, does not set it apart from the others.
  const auto is_slight = [](Idea idea) {
    return idea == Idea::frontier || idea == Idea::takes_square;
  };
  return reason && (reason->evidence.empty() || !is_slight(reason->evidence.front().idea))
             ? reason
             : std::nullopt;
}

/// Every punishment rests on one reply that has no merit to show. It is far ahead of the others, or
/// its worth shows on an edge at the end. That still tells a player more than a bare count does.
Blamed bare_reply(const Case& facts) {
  const KeyReplies keys = key_replies(facts);
  if (keys.missed > 0 || keys.squares.size() != 1) return std::nullopt;
  const Blamed reason = blame_replies(facts, keys.squares);
  return reason && (reason->stake || !reason->tallies.empty()) ? reason : std::nullopt;
}

/// One reply is far ahead of all others, and after every good move it is illegal or a mistake. In
/// the midgame, the better move has to make it illegal.
Blamed decisive_reply(const Case& facts) {
  if (!facts.played.alternates(1)) return std::nullopt;
  const Square reply = facts.played.square(1);
  if (!facts.is_complete() && !facts.prevention({reply})) return std::nullopt;
  // The best line may give up the same corner by the same move, only a turn later.
  if (facts.before().rules().corners().contains(reply) && facts.opens_later(reply))
    return std::nullopt;
  const auto is_ruled_out = [&](const Branch& good) {
    return good.replies.cost_of(reply) >= facts.share();
  };
  return stake_in(facts, reply) && std::ranges::all_of(facts.survey->good, is_ruled_out)
             ? blame_replies(facts, {reply})
             : std::nullopt;
}

}  // namespace outflank::causes
