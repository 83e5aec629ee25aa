// The rules that blame a reply which the played move allows. Each has to say what the reply is
// worth, and why the good moves do not allow it.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// The kind of mistake that it is to allow a reply with this merit.
Concept kind_allowing(const Motif& merit) {
  const Concept kind = concept_of(merit.idea);
  return kind == Concept::corner ? Concept::gives_corner : kind;
}

/// Whether `harm` is a tactic that the same reply has after no good move.
bool is_new_tactic(const Case& facts, const Motif& harm) {
  return is_tactic(harm) && facts.every_good([&](const ExpectedLine& line) {
    const Position after = line.before().after(line.move());
    return harm.lead.size() > 1 || !after.try_move(harm.move) ||
           !shows(harm.idea, {after, harm.move});
  });
}

bool is_about_an_edge(const Motif& motif) {
  const Concept kind = concept_of(motif.idea);
  return kind == Concept::edge || kind == Concept::wedge || kind == Concept::corner;
}

/// The tactic on an edge that would answer the reply after the better move, if it is illegal after
/// the played one.
std::optional<Motif> parry_of(const Case& facts, const Turn& reply) {
  const std::optional<ExpectedLine>& parry = facts.survey->parry;
  if (!parry || parry->square(1) != reply.move || reply.after.try_move(parry->square(2)))
    return std::nullopt;
  const std::vector<Motif> worth = merits({*parry, 2});
  return !worth.empty() && is_tactic(worth.front()) && is_about_an_edge(worth.front())
             ? std::optional(worth.front())
             : std::nullopt;
}

/// The reply is legal after the better move too, but would then flip more frontier discs.
Blamed by_poison(const Case& facts, const Turn& reply) {
  const ExpectedLine tried(facts.before(), {facts.best.move(), reply.move});
  if (frontier_count({tried, 1}) <= frontier_count(reply)) return std::nullopt;
  std::optional<Motif> poison = detect(Idea::sets_up, {tried, 0});
  if (poison) poison->area = poison->area - reply.flips();
  if (poison && !poison->area.empty())
    return Reason{Concept::poison, Blame::misses, poison, {}, facts.with_merits(poison)};
  return blaming(Blame::commits,
                 detect(Idea::lifts_poison, Turn(facts.played, 0).about({reply.move})));
}

/// The better move has a `remedy` that keeps the opponent from the square of the reply.
Blamed by_access(const Case& facts, const Turn& reply, const Motif& remedy) {
  const Turn move = Turn(facts.played, 0).about({reply.move});
  const auto wall = detect(Idea::breaks_wall, move);
  const bool is_wall = wall && wall->squares.contains(reply.move) && !facts.is_complete() &&
                       !shows(Idea::takes_corner, {facts.played, 0}) &&
                       facts.no_good_move_shows(Idea::breaks_wall);
  Blamed reason = blaming(Blame::commits, is_wall ? wall : detect(Idea::opens_square, move));
  if (!reason && remedy.idea == Idea::denies_square) reason = blaming(Blame::misses, remedy);
  if (!reason)
    reason = blaming(Blame::allows, detect(Idea::takes_square, reply.about({reply.move})));
  if (reason) reason->remedy = facts.with_merits(remedy);
  return reason;
}

/// Why the opponent has that reply after the played move, and not after the better one.
Blamed about_reply(const Case& facts, const Turn& reply) {
  std::vector<Motif> harm = facts.harm_of(reply);
  const bool is_tactical = !harm.empty() && is_new_tactic(facts, harm.front());
  if (!harm.empty() && is_tactic(harm.front()) && !is_tactical) harm.clear();
  // If the best line has the same move soon, only what it now does can be wrong with it.
  const std::optional<int> anyway = facts.best.ply_of(reply.move);
  const bool is_corner = facts.before().rules().corners().contains(reply.move);
  const bool comes_anyway =
      anyway && facts.best.side(*anyway) == facts.opponent &&
      (is_corner || *anyway <= 3 || facts.best.square(*anyway - 1) == facts.played.move());
  const bool does_more = is_tactical && facts.is_complete() && harm.front().lead.size() == 1 &&
                         (!is_corner || harm.front().idea == Idea::captures_edge);
  if (!does_more && (comes_anyway || !facts.good_moves_answer(reply.move))) return std::nullopt;

  Blamed reason;
  if (const std::optional<Motif> remedy = facts.prevention(reply.move)) {
    reason = by_access(facts, reply, *remedy);
  } else if (const auto parry = parry_of(facts, reply);
             parry || is_tactical || facts.is_complete()) {
    reason = blaming(Blame::allows, detect(Idea::answers, reply));
    if (reason) add(reason->remedy, parry);
  } else {
    reason = by_poison(facts, reply);
  }
  if (!reason) return std::nullopt;
  reason->evidence = harm;
  const Concept worth = harm.empty() ? Concept::counting : kind_allowing(harm.front());
  if (is_tactical ? worth != Concept::counting
                  : worth == Concept::quiet && reason->kind == Concept::access)
    reason->kind = worth;
  // The discs of an edge bear out only what happens on that edge.
  if (!facts.is_complete() || (!harm.empty() && is_about_an_edge(harm.front())))
    reason->tallies = facts.payoff(reply.move);
  return reason;
}

/// The reply of the played line, if the opponent would lose `least_stake` without it.
Blamed by_main_reply(const Case& facts, double least_stake) {
  if (!facts.played.alternates(1)) return std::nullopt;
  const Turn reply(facts.played, 1);
  // Where the move opens several good squares, they count together.
  const SquareSet opened = reply.before.legal_moves() -
                           facts.before().after(Move::pass()).legal_moves() -
                           facts.before().after(facts.best.move()).legal_moves();
  const SquareSet needed = opened.contains(reply.move) ? opened : SquareSet{reply.move};
  if (facts.survey->played.replies.stake_in(needed) < least_stake) return std::nullopt;
  Blamed reason = about_reply(facts, reply);
  if (!reason) return std::nullopt;
  reason->stake = facts.stake_in(needed);
  if (reason->stake && blames(*reason, Idea::opens_square))
    reason->motif =
        detect(Idea::opens_square,
               Turn(facts.played, 0).about(reason->stake->moves | SquareSet{reply.move}));
  return reason;
}

}  // namespace

/// The opponent's reply captures an edge, wedges, takes a diagonal or the like.
Blamed allowed_tactic(const Case& facts) {
  const Blamed reason = by_main_reply(facts, facts.share() / 2);
  if (!reason || reason->evidence.empty()) return std::nullopt;
  // The order of the moves, or a region, may explain mere discs better.
  const Motif& harm = reason->evidence.front();
  return is_tactic(harm) && harm.idea != Idea::keeps_discs && harm.idea != Idea::sets_up
             ? reason
             : std::nullopt;
}

/// The opponent's reply is far better than any other, and is not to be had after a good move.
Blamed strong_reply(const Case& facts) {
  Blamed reason = by_main_reply(facts, facts.share());
  if (!reason || (!reason->evidence.empty() && facts.is_weighty(reason->evidence.front())))
    return reason;
  const std::optional<Zugzwang>& zugzwang = facts.survey->zugzwang;
  if (zugzwang && zugzwang->move.side == facts.mover) {
    reason->kind = Concept::tempo;
    reason->zugzwang = zugzwang;
    return reason;
  }
  if (const Prize* const prize = facts.prize_at(facts.played.square(1))) {
    add(*reason, *prize);
    return reason;
  }
  // That a reply is merely better than after the good moves says nothing without the answer to it.
  if (blames(*reason, Idea::answers)) return reason->remedy.empty() ? std::nullopt : reason;
  const bool is_plain =
      !facts.is_complete() && reason->stake &&
      (!reason->evidence.empty() || reason->stake->discs >= facts.survey->loss / 2);
  return is_plain || !reason->tallies.empty() ? reason : std::nullopt;
}

/// In a solved ending, the reply holds half of the loss, and the best line does not soon give the
/// opponent that square. What it is worth is told by the move that later wins most discs.
Blamed needed_reply(const Case& facts) {
  Blamed reason = by_main_reply(facts, facts.survey->loss / 2);
  if (!reason || first_squares(facts.best, facts.opponent).contains(facts.played.square(1)))
    return std::nullopt;
  const auto own = std::ranges::find_if(facts.prizes, [&](const Prize& each) {
    return each.motif.move == facts.played.square(1) && each.motif.discs.size() > 1;
  });
  const Prize* const prize = own != facts.prizes.end() ? &*own : facts.main_prize();
  // Unless the reply is opened or taken away, only its own square shows why it is strong.
  if (prize == nullptr || (own == facts.prizes.end() && blames(*reason, Idea::answers)))
    return std::nullopt;
  add(*reason, *prize);
  return reason;
}

/// The opponent gets a quiet move. Having it in hand is worth as much as playing it, so no other
/// reply need be worse.
Blamed lesser_reply(const Case& facts) {
  constexpr int last_ply = 5;
  for (int ply = 1; ply <= last_ply && facts.played.alternates(ply); ply += 2) {
    const Square square = facts.played.square(ply);
    const bool is_withheld = facts.every_good([&](const ExpectedLine& line) {
      return line.gains(facts.opponent, square).value_or(max_squares) > std::max(ply, soon);
    });
    if (!is_withheld ||
        !(facts.survey->played.replies.good() & motifs::safe_moves(facts.played.position(1)))
             .contains(square))
      continue;
    const ExpectedLine at_once(facts.before(), {facts.played.move(), square});
    Blamed reason = about_reply(facts, {at_once, 1});
    if (reason && !reason->evidence.empty()) return reason;
  }
  return std::nullopt;
}

/// The opponent soon captures the played disc or several others on an edge, and after a good move
/// none there.
Blamed later_capture(const Case& facts) {
  const auto capture = first_shown(Idea::captures_edge, facts.played, facts.opponent, soon);
  if (!capture || (!capture->discs.contains(facts.played.move()) && capture->discs.size() < 2) ||
      !facts.every_good([&](const ExpectedLine& line) {
        return !first_shown(Idea::captures_edge, line, facts.opponent, foreseeable,
                            capture->area - facts.before().rules().corners());
      }))
    return std::nullopt;
  return blaming(Blame::allows, capture, {*capture}, {}, facts.payoff(capture->move));
}

}  // namespace outflank::causes
