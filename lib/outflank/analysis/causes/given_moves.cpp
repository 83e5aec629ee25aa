// The rules that blame the replies which the played move allows. The ways to punish it have to rest
// on those replies, and the good moves have to prevent them.

#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {
namespace {

/// A player can take in this many replies.
constexpr int most_replies = 3;

/// The played move and `reply`, with the play that follows if the survey has it.
ExpectedLine line_with(const Case& facts, Square reply) {
  for (const ExpectedLine& line : facts.survey->punishments) {
    if (line.square(1) == reply) return line;
  }
  return {facts.before(), {facts.played.move(), reply}};
}

/// What the reply flips after each of the two moves, if the better one leaves it legal.
std::optional<Haul> haul_of(const Case& facts, const Turn& reply) {
  const Position after_best = facts.best.position_for(facts.opponent, 1);
  if (!after_best.try_move(reply.move)) return std::nullopt;
  return Haul{{reply.side(), reply.move}, reply.flips(), after_best.flips(reply.move)};
}

/// The reply is legal after the first move of a `good` line too, but poisoned.
bool is_poisoned(const ExpectedLine& good, const Turn& reply) {
  const Position after_good = good.position_for(reply.side(), 1);
  return !motifs::poisoned_flips(reply.before, after_good, reply.move).empty() &&
         after_good.flips(reply.move).size() > reply.flips().size();
}

/// The reply has a tactic after the played move, and after no good one.
bool has_new_tactic(const Case& facts, const Turn& reply) {
  const std::vector<Motif> worth = facts.worth_of(reply);
  return !worth.empty() && is_tactic(worth.front()) && worth.front().idea != Idea::gets_corner &&
         facts.every_good([&](const ExpectedLine& line) {
           const Position after = line.position_for(facts.opponent, 1);
           return !after.try_move(reply.move) || !shows(worth.front().idea, {after, reply.move});
         });
}

/// The answer that the reply would meet after the better move, if that move makes it possible or
/// strong. Where the better move threatens a corner, the reply is simply too slow.
std::optional<Motif> parry_of(const Case& facts, const Turn& reply) {
  const std::optional<ExpectedLine>& parry = facts.survey->parry;
  if (!parry || parry->square(1) != reply.move) return std::nullopt;
  const Turn answer(*parry, 2);
  if (auto threat = detect(Idea::threatens_corner, Turn(facts.best, 0).about({answer.move})))
    return threat;
  const auto motif = first_of(
      {Idea::takes_corner, Idea::wedge, Idea::captures_edge, Idea::quiet, Idea::answers}, answer);
  const bool is_shared = motif && reply.after.try_move(answer.move) &&
                         (motif->idea == Idea::answers || shows(motif->idea, {reply.after, answer.move}));
  return is_shared ? std::nullopt : motif;
}

/// The best line soon has the played move too, with the same reply.
bool is_exchanged_anyway(const Case& facts, Square reply) {
  const int ply = facts.best.ply_of(facts.played.move()).value_or(max_squares);
  return ply <= soon + 1 && facts.best.ply_of(reply) == ply + 1 && facts.postponement();
}

/// A good move has the same defect if it leaves the opponent this reply, with the same flips and as
/// good as any.
bool is_shared(const Case& facts, const Turn& reply) {
  return is_exchanged_anyway(facts, reply.move) ||
         std::ranges::any_of(facts.survey->good, [&](const Branch& good) {
           return good.replies.cost_of(reply.move) < 2 &&
                  good.line.position(1).flips(reply.move) == reply.flips();
         });
}

/// The board shows why the opponent has this move after the played one and not after the better.
bool is_given(const Case& facts, Square square) {
  const ExpectedLine line = line_with(facts, square);
  const Turn reply(line, 1);
  if (has_new_tactic(facts, reply)) return true;
  const std::optional<Haul> haul = haul_of(facts, reply);
  const bool is_worse = facts.survey->good.front().replies.cost_of(square) >=
                        std::clamp(facts.share(), 1.5, 4.0);
  // Late in a game, any change in its flips may spoil a move.
  const bool is_changed = haul && facts.is_late() && haul->in_played != haul->in_best;
  return !is_shared(facts, reply) &&
         (is_poisoned(facts.best, reply) ||
          (is_worse && (!haul || is_changed || parry_of(facts, reply))));
}

/// What the opponent would lose without the `keys`, if that is a fair share of the loss.
std::optional<Stake> stake_in(const Case& facts, SquareSet keys) {
  const Alternatives& replies = facts.survey->played.replies;
  const Stake stake = {keys, replies.stake_in(keys), replies.is_exact,
                       motifs::safe_moves(facts.played.position(1)) == keys};
  // A smaller lead of one reply over the others is within the error of an estimate.
  const double least = std::max(facts.share(), 4.0);
  return facts.played.position(1).legal_moves() == keys || keys.size() > 1 || stake.discs < least
             ? std::nullopt
             : std::optional(stake);
}

/// The given moves that the punishments rest on.
struct Keys {
  std::vector<Square> squares;  ///< That of the played line comes first.
  bool has_main = true;
  int missed = 0;               ///< How many punishments do without them.
};

/// A punishment rests on a move that it plays at once. It may also keep it for a later turn, if the
/// best line does not give it to the opponent by then.
Keys key_replies(const Case& facts) {
  if (!facts.played.alternates(1)) return {};
  // A reply that is well ahead of all others is the key by itself.
  const Square main = facts.played.square(1);
  if (stake_in(facts, {main}) && is_given(facts, main)) return {{main}};
  Keys keys;
  const SquareSet legal = facts.played.position(1).legal_moves();
  for (const ExpectedLine& line : facts.survey->punishments) {
    const auto rests_on = [&](Square square) {
      const int ply = line.taker(square) == facts.opponent ? *line.ply_of(square) : max_squares;
      const bool is_good_now = facts.survey->played.replies.cost_of(square) < facts.survey->loss / 2;
      const int anyway = facts.best.gains(facts.opponent, square).value_or(max_squares);
      const bool changes_hands = facts.best.taker(square) == facts.mover && (ply <= soon || facts.is_complete());
      return ply == 1 || (ply <= soon && anyway > ply + 2 && is_good_now) || (ply <= soon + 2 && changes_hands && !facts.best.position(1).try_move(square) && square != facts.best.move()) ||
             (ply <= soon && std::ranges::count(keys.squares, square) > 0);
    };
    if (std::ranges::any_of(keys.squares, rests_on)) continue;
    const auto moves = line.placements(1, std::min(soon + 3, line.length()));
    const auto key = std::ranges::find_if(moves, [&](Placement move) {
      return legal.contains(move.square) && rests_on(move.square) && is_given(facts, move.square);
    });
    if (key != moves.end()) {
      keys.squares.push_back(key->square);
    } else {
      ++keys.missed;
      keys.has_main &= &line != facts.survey->punishments.data();
    }
  }
  return keys;
}

/// What the played move does wrong about the `keys`, of which `reply` is the first.
Blamed fault_in_allowing(const Case& facts, const Turn& reply, SquareSet keys,
                         const std::optional<Motif>& remedy) {
  const Turn move(facts.played, 0);
  if (remedy && shows(Idea::opens_square, move.about({reply.move}))) {
    const auto wall = detect(Idea::breaks_wall, move.about(keys));
    const bool is_wall = wall && wall->squares.contains(reply.move) &&
                         facts.no_good_move_shows(Idea::breaks_wall);
    return blaming(Blame::commits, is_wall ? wall : detect(Idea::opens_square, move.about(keys)));
  }
  if (keys.size() == 1 && remedy && remedy->idea == Idea::takes_square)
    return blaming(Blame::allows, detect(Idea::takes_square, reply));
  if (keys.size() == 1 && remedy) return blaming(Blame::misses, remedy);
  Blamed reason = blaming(Blame::allows, detect(Idea::answers, reply.about(keys)));
  if (reason && is_poisoned(facts.best, reply)) reason->kind = Concept::poison;
  return reason;
}

/// Where the reply takes or forces a corner, it is the corner that a player has to hear of.
void blame_corner(const Case& facts, const Turn& reply, Reason& reason) {
  const auto won = first_of({Idea::takes_corner, Idea::forces_corner}, reply);
  if (!won || !facts.played.gains(facts.opponent, won->squares.front()) ||
      (won->idea == Idea::forces_corner && recurs_in(facts.best, *won)))
    return;
  const auto fault = first_of({Idea::x_square, Idea::c_square, Idea::opens_corner},
                              Turn(facts.played, 0).about(won->squares));
  if (!fault) return;
  reason.kind = concept_of(fault->idea);
  reason.blame = Blame::commits;
  reason.motif = fault;
  if (std::ranges::count(reason.evidence, won->idea, &Motif::idea) == 0)
    reason.evidence.insert(reason.evidence.begin(), *won);
}

/// Tells why the opponent has those replies, what the first is worth, and what the better move does
/// about them.
Blamed blame_replies(const Case& facts, const std::vector<Square>& found) {
  if (found.empty() || std::ssize(found) > most_replies) return std::nullopt;
  SquareSet keys;
  for (const Square key : found) keys.insert(key);
  const ExpectedLine line = line_with(facts, found.front());
  const Turn reply(line, 1);
  std::optional<Motif> remedy = facts.prevention({reply.move});
  if (remedy) remedy = detect(remedy->idea, Turn(facts.best, 0).about(keys));

  Blamed reason = fault_in_allowing(facts, reply, keys, remedy);
  if (!reason) return std::nullopt;
  reason->evidence = facts.worth_of(reply);
  reason->stake = stake_in(facts, keys);
  reason->tallies = facts.payoff(reply.move);
  const bool is_tactical = !reason->evidence.empty() && is_tactic(reason->evidence.front());
  if (!remedy && !is_poisoned(facts.best, reply)) remedy = parry_of(facts, reply);
  if (const auto haul = haul_of(facts, reply);
      !remedy && haul && haul->in_played != haul->in_best)
    reason->haul = haul;
  reason->remedy = facts.with_merits(remedy ? remedy : facts.prevention(keys));
  if (!reason->evidence.empty()) {
    const Concept kind = concept_of(reason->evidence.front().idea);
    if (is_tactical || (kind == Concept::quiet && reason->kind == Concept::access))
      reason->kind = kind == Concept::corner ? Concept::gives_corner : kind;
  }
  if (!is_tactical) add(reason->evidence, facts.concession(line, 2));
  if (reason->evidence.empty() && facts.is_late())
    add(reason->evidence, facts.prize_of(reply.move, false));
  // A move that is kept for later is shown where it is played.
  if (const auto ply = facts.played.ply_of(reply.move); ply > 1 && facts.played.side(*ply) == facts.opponent) {
    reason->evidence = facts.worth_of({facts.played, *ply});
    if (reason->evidence.empty()) add(reason->evidence, detect(Idea::takes_square, {facts.played, *ply}));
  }
  blame_corner(facts, reply, *reason);
  return reason;
}

bool has_worth(const Blamed& reason) {
  return reason && (!reason->tallies.empty() ||
                    (!reason->evidence.empty() && reason->evidence.front().idea != Idea::takes_square));
}

}  // namespace

/// Every punishment rests on a few replies, which the better move takes, closes, poisons or answers.
/// There is something to show why they are good.
Blamed good_reply(const Case& facts) {
  const Keys keys = key_replies(facts);
  const Blamed reason = keys.missed == 0 ? blame_replies(facts, keys.squares) : std::nullopt;
  return has_worth(reason) ? reason : std::nullopt;
}

/// The same for one reply alone.
Blamed one_good_reply(const Case& facts) {
  return key_replies(facts).squares.size() == 1 ? good_reply(facts) : std::nullopt;
}

/// The same for one reply that wins a corner or an edge, wedges, takes a diagonal or the like.
Blamed allowed_tactic(const Case& facts) {
  const Blamed reason = one_good_reply(facts);
  return reason && !reason->evidence.empty() && is_tactic(reason->evidence.front()) &&
                 reason->evidence.front().idea != Idea::gets_corner
             ? reason
             : std::nullopt;
}

/// Only the search shows why the replies are good, and the best line does not soon allow them.
Blamed bare_reply(const Case& facts) {
  const Keys keys = key_replies(facts);
  const Blamed reason = keys.missed == 0 ? blame_replies(facts, keys.squares) : std::nullopt;
  return reason && keys.squares.size() == 1 && (reason->stake || facts.best.gains(facts.mover, keys.squares.front()) > 0) &&
                 !first_squares(facts.best, facts.opponent).contains(keys.squares.front())
             ? reason
             : std::nullopt;
}

/// The same where some punishment does without them, but most do not.
Blamed most_good_replies(const Case& facts) {
  const Keys keys = key_replies(facts);
  const Blamed reason = 2 * keys.missed <= std::ssize(facts.survey->punishments) && keys.has_main
                            ? blame_replies(facts, keys.squares)
                            : std::nullopt;
  return has_worth(reason) ? reason : std::nullopt;
}

}  // namespace outflank::causes
