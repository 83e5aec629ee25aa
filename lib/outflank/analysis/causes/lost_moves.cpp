// The rules in which the player loses a move of its own, or plays one at the wrong time.

#include "outflank/analysis/causes/key_replies.hpp"
#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"

namespace outflank::causes {
namespace {

/// Whether the player is without its move to `square` in a `punishment`.
bool is_lost_in(const Case& facts, const ExpectedLine& punishment, Square square) {
  const auto spoiler = facts.spoiler(punishment, square);
  return first_squares(punishment, facts.opponent).contains(square) ||
         (spoiler && (spoiler->idea != Idea::denies_square ||
                      punishment.gains(facts.mover, square).value_or(max_squares) > soon + 1));
}

/// An `answer` is beside the point if the best line meets the `reply` later, and does without it.
bool is_needless(const Case& facts, Square reply, Square answer) {
  return facts.best.square(1) != reply &&
         first_squares(facts.best, facts.opponent).contains(reply) &&
         !facts.best.gains(facts.mover, answer);
}

/// Where nothing else says why the player lacks the `answer`, adds how the reply takes it away.
void explain_denial(const Case& facts, Square answer, Reason& reason) {
  if (reason.evidence.empty() && answer != facts.played.move())
    add(reason.evidence, detect(Idea::denies_square, Turn(facts.played, 1).about({answer})));
}

/// The played line has the better move at the player's next turn, and the best line soon has the
/// played one.
bool exchanges_moves(const Case& facts) {
  return facts.played.alternates(2) && facts.best.alternates(2) &&
         facts.played.square(2) == facts.best.move() && facts.postponement();
}

}  // namespace

void explain_answer(const Case& facts, Square answer, Reason& reason) {
  add(reason.evidence, detect(Idea::loses_square, Turn(facts.played, 0).about({answer})));
  const Turn better = Turn(facts.best, 0).about({answer});
  const auto means = answer == facts.played.move() ? detect(Idea::saves_move, better)
                                                   : detect(Idea::gains_square, better);
  const bool has_it_anyway = facts.played.position_for(facts.mover, 1).try_move(answer).has_value();
  if (!means || has_it_anyway) return;
  reason.remedy.insert(reason.remedy.begin(), *means);
  if (means->idea != Idea::saves_move || reason.kind != Concept::access || facts.is_early()) return;
  reason.kind = Concept::free_move;
  reason.blame = Blame::misses;
  reason.motif = means;
}

/// The better move has to be played while it can be: every good line soon has it, and most
/// punishments take it, close it or poison it. Half of them are enough if no other move is good.
Blamed move_taken_away(const Case& facts) {
  const Square wanted = facts.best.move();
  const auto has_it = [&](const ExpectedLine& line) {
    return first_squares(line, facts.mover).contains(wanted);
  };
  const auto lacks_it = [&](const ExpectedLine& line) { return is_lost_in(facts, line, wanted); };
  const std::optional<Motif> spoiler = facts.spoiler(facts.played, wanted);
  const auto surplus = 2 * std::ranges::count_if(facts.survey->punishments, lacks_it) -
                       std::ssize(facts.survey->punishments);
  // Another good move may leave the opponent the same way to spoil it.
  const auto is_safe_from_it = [&](const ExpectedLine& line) {
    const Position after = line.position_for(facts.opponent, 1);
    return line.move() == wanted || !after.try_move(spoiler->move) ||
           !shows(spoiler->idea, Turn(after, spoiler->move).about({wanted}));
  };
  if (!spoiler || !facts.every_good(has_it) || !facts.every_good(is_safe_from_it) ||
      !lacks_it(facts.played) || surplus < (facts.survey->good.size() == 1 ? 0 : 1))
    return std::nullopt;
  Blamed reason =
      blaming(Blame::allows, spoiler, {*spoiler},
              facts.with_merits(detect(Idea::takes_square, {facts.best, 0})), facts.payoff(wanted));
  if (!reason) return std::nullopt;
  if (spoiler->idea == Idea::takes_square) reason->evidence = facts.harm_in(facts.played);
  if (facts.postponement()) reason->kind = Concept::move_order;
  const bool has_worth = !facts.worth_of({facts.best, 0}).empty() || !reason->tallies.empty();
  // In the midgame, a square that the opponent merely takes first need not be worth having.
  return (facts.is_complete() ? has_worth : !reason->evidence.empty()) ? reason : std::nullopt;
}

/// As `missed_answer`, where the reply is also the best one to the better move. Then it is not the
/// reply that makes the difference.
Blamed same_reply(const Case& facts) {
  const bool is_same = facts.played.alternates(1) && facts.best.alternates(1) &&
                       facts.played.square(1) == facts.best.square(1);
  return is_same ? missed_answer(facts) : std::nullopt;
}

/// The opponent's reply is open after both moves. Only the better one leaves the player a good
/// answer, which after the played one is illegal.
Blamed missed_answer(const Case& facts) {
  if (!facts.survey->parry || !facts.best.alternates(2) || !facts.played.alternates(2))
    return std::nullopt;
  const Square reply = facts.played.square(1);
  const bool is_same_reply = facts.best.square(1) == reply;
  const Turn answer(is_same_reply ? facts.best : *facts.survey->parry, 2);
  const auto has_reply = [&](const ExpectedLine& line) {
    return first_squares(line, facts.opponent).contains(reply);
  };
  // Either the answer stands out, or the reply does. That a corner answers a blunder says nothing.
  const bool matters = is_same_reply
                           ? facts.survey->follow_ups.stake_in(answer.move) >= facts.share() / 2
                           : facts.survey->played.replies.stake_in(reply) >= facts.share() / 2 &&
                                 !shows(Idea::takes_corner, answer);
  if (!matters || is_needless(facts, reply, answer.move) ||
      facts.played.position(2).try_move(answer.move) || !facts.every_punishment(has_reply))
    return std::nullopt;
  Blamed reason = blaming(Blame::misses, detect(Idea::answers, answer), {}, facts.worth_of(answer),
                          facts.payoff(answer.move));
  if (!reason) return std::nullopt;
  std::erase_if(reason->remedy,
                [](const Motif& each) { return concept_of(each.idea) == Concept::access; });
  if (reason->remedy.empty()) add(reason->remedy, reason->motif);
  explain_answer(facts, answer.move, *reason);
  // It has to show why the answer is missing, or what it wins.
  const bool is_bare = reason->evidence.empty() && reason->remedy.front().idea == Idea::answers;
  if (is_bare) return std::nullopt;
  explain_denial(facts, answer.move, *reason);
  return reason;
}

/// The opponent has one reply that keeps the gain. It is open after the better move too, but there
/// an answer makes it a mistake. That tells a player more than what comes of it many moves later.
Blamed unanswered_reply(const Case& facts) {
  if (!facts.survey->parry || !facts.played.alternates(2)) return std::nullopt;
  const Square reply = facts.played.square(1);
  const Turn answer(*facts.survey->parry, 2);
  const Position& punished = facts.played.position(2);
  const bool is_same_answer =
      facts.played.square(2) == answer.move ||
      (punished.try_move(answer.move) && punished.flips(answer.move) == answer.flips());
  const double half = facts.survey->loss / 2;
  const std::optional<Stake> stake = stake_in(facts, reply);
  const auto is_mistake = [&](const Branch& good) {
    return good.replies.cost_of(reply) >= facts.share();
  };
  if (!stake || stake->discs < half || !std::ranges::all_of(facts.survey->good, is_mistake) ||
      is_same_answer || is_needless(facts, reply, answer.move))
    return std::nullopt;
  Blamed reason = blaming(Blame::misses, detect(Idea::answers, answer), {}, facts.worth_of(answer));
  if (!reason) return std::nullopt;
  if (reason->remedy.empty()) add(reason->remedy, reason->motif);
  reason->stake = stake;
  explain_answer(facts, answer.move, *reason);
  explain_denial(facts, answer.move, *reason);
  return reason;
}

/// The played move flips away a move that every good line soon has, and the reply does not give it
/// back.
Blamed own_move_lost(const Case& facts) {
  for (const int ply : {0, 2}) {
    if (!facts.best.alternates(ply) || !facts.played.alternates(2)) break;
    const Square wanted = facts.best.square(ply);
    const auto has_it = [&](const ExpectedLine& line) {
      return first_squares(line, facts.mover).contains(wanted);
    };
    const auto lost = detect(Idea::loses_square, Turn(facts.played, 0).about({wanted}));
    // The better move has to keep the played one, or it would only trade one move for the other.
    const auto kept = first_of({Idea::saves_move, Idea::postpones},
                               Turn(facts.best, 0).about({facts.played.move()}));
    if (lost && (kept || ply > 0) && !facts.played.position(2).try_move(wanted) &&
        facts.every_good(has_it) && facts.every_punishment(std::not_fn(has_it)))
      return blaming(Blame::commits, lost, {},
                     ply == 0 ? facts.with_merits(kept) : facts.worth_of({facts.best, ply}),
                     facts.payoff(wanted));
  }
  return std::nullopt;
}

/// The played move is a spare move: the opponent cannot take it, and the good lines keep it for
/// later. In the midgame, that counts only if it flips little, and the player is then behind in
/// safe moves.
Blamed spent_move(const Case& facts) {
  const Square spare = facts.played.move();
  const std::optional<Motif> saving = facts.saving();
  if (!saving || facts.is_early() ||
      !facts.every_good([&](const ExpectedLine& line) { return line.taker(spare) == facts.mover; }))
    return std::nullopt;
  if (!facts.is_complete() &&
      (frontier_count({facts.played, 0}) > 1 || facts.lead_in_moves(facts.best) <= 0))
    return std::nullopt;
  Reason reason = {
      Concept::free_move,        Blame::misses,      saving, facts.harm_in(facts.played),
      facts.with_merits(saving), facts.payoff(spare)};
  std::erase_if(reason.evidence, [&](const Motif& harm) {
    return harm.idea == Idea::takes_corner && facts.best.taker(harm.move) == facts.opponent;
  });
  const std::optional<Haul> haul = motifs::count_flips(facts.played, facts.best, spare);
  if (facts.is_complete() && haul && haul->in_best.size() >= haul->in_played.size() + 2)
    reason.haul = haul;
  return reason;
}

/// Both lines start with the same three moves, and only the player's two have changed places. So
/// the loss lies in their flips, of which one move has more in the played line.
Blamed transposition(const Case& facts) {
  if (!exchanges_moves(facts) || facts.played.square(1) != facts.best.square(1) ||
      facts.best.square(2) != facts.played.move())
    return std::nullopt;
  for (const Square square : {facts.best.move(), facts.played.move()}) {
    const std::optional<Haul> haul = motifs::count_flips(facts.played, facts.best, square);
    if (haul && haul->in_played.size() > haul->in_best.size())
      return Reason{.kind = Concept::move_order, .haul = haul};
  }
  return std::nullopt;
}

/// The player makes the better move one turn late, when it is poisoned. The played move could have
/// waited.
Blamed late_move(const Case& facts) {
  const Square wanted = facts.best.move();
  if (!exchanges_moves(facts) ||
      motifs::poisoned_flips(facts.before(), facts.played.position(2), wanted).size() < 2)
    return std::nullopt;
  Reason reason = {.kind = Concept::move_order,
                   .haul = motifs::count_flips(facts.played, facts.best, wanted)};
  add(reason.remedy, facts.postponement());
  return reason;
}

}  // namespace outflank::causes
