// The rules in which one square matters: a reply that the played move allows, or a move of the
// player's own that it loses. Each has to say what that square is worth.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// A smaller lead of one reply over the others is within the error of the survey.
constexpr double least_told_stake = 4;
constexpr int most_told_replies = 3;

bool is_tactic(const Motif& motif) {
  const Concept kind = concept_of(motif.idea);
  return kind != Concept::quiet && kind != Concept::frontier && kind != Concept::access &&
         motif.idea != Idea::threatens_corner;
}

/// Whether a move with this merit needs no tally to show what it is worth.
bool is_weighty(const Case& facts, const Motif& merit) {
  return is_tactic(merit) || (facts.is_open_play() && concept_of(merit.idea) == Concept::quiet);
}

/// The kind of mistake that it is to allow a reply with this merit.
Concept kind_allowing(const Motif& merit) {
  const Concept kind = concept_of(merit.idea);
  return kind == Concept::corner ? Concept::gives_corner : kind;
}

/// What speaks for a move in a line: its merits, or else the good move that it prepares.
std::vector<Motif> worth_of(const Turn& turn) {
  std::vector<Motif> worth = merits(turn);
  if (!worth.empty() || turn.line == nullptr || !turn.line->alternates(turn.ply + 2)) return worth;
  const Turn next(*turn.line, turn.ply + 2);
  const std::vector<Motif> later = merits(next);
  if (!later.empty()) add(worth, detect(Idea::gains_square, turn.about({next.move})));
  if (!worth.empty()) worth.push_back(later.front());
  return worth;
}

/// The same for a move of the opponent in the played line, without what it gets in either line.
std::vector<Motif> harm_of(const Case& facts, const Turn& turn) {
  std::vector<Motif> worth = worth_of(turn);
  std::erase_if(worth, [&](const Motif& each) {
    return recurs_in(facts.best, each) ||
           (each.idea == Idea::stable_discs && 2 * each.discs.size() < facts.survey->loss);
  });
  if (worth.size() == 1 && worth.front().idea == Idea::gains_square) worth.clear();
  return worth;
}

/// Why the opponent has that reply after the played move, and not after the better one.
Blamed about_reply(const Case& facts, Square reply) {
  if (!facts.good_moves_answer(reply)) return std::nullopt;
  // If the best line has the same exchange later, the reply cannot be what is wrong with the move.
  const std::optional<int> anyway = facts.best.ply_of(reply);
  const bool is_corner = facts.before().rules().corners().contains(reply);
  if (anyway && facts.best.side(*anyway) == facts.opponent &&
      (is_corner || *anyway <= 3 || facts.best.square(*anyway - 1) == facts.played.move()))
    return std::nullopt;
  const Turn move = Turn(facts.played, 0).about({reply});
  const Turn better = Turn(facts.best, 0).about({reply});
  const std::optional<Motif> remedy =
      first_of({Idea::takes_square, Idea::denies_square, Idea::keeps_out}, better);
  std::optional<Motif> fault = detect(Idea::opens_square, move);
  if (!fault && !shows(Idea::lifts_poison, better)) fault = detect(Idea::lifts_poison, move);

  Reason reason;
  const Turn punishment(facts.played, 1);
  const bool is_main = punishment.move == reply;
  const std::optional<ExpectedLine>& parry = facts.survey->parry;
  const auto poison = remedy ? std::nullopt : detect(Idea::poison, better);
  if (poison && !fault) {
    return blaming(Blame::misses, *poison, {}, facts.with_merits(poison));
  }
  if (fault && (remedy || fault->idea == Idea::lifts_poison)) {
    reason = blaming(Blame::commits, *fault);
  } else if (remedy && remedy->idea != Idea::takes_square && remedy->idea != Idea::keeps_out) {
    reason = blaming(Blame::misses, *remedy);
  } else if (is_main && remedy) {
    reason = {Concept::key_square, Blame::allows, detect(Idea::takes_square, punishment)};
  } else if (is_main && parry && !punishment.after.try_move(parry->square(2))) {
    // The reply is legal either way, but only the better move has an answer to it.
    const Turn answer(*parry, 2);
    reason = {answer.move == move.move ? Concept::move_order : Concept::access, Blame::misses,
              detect(Idea::answers, answer)};
    add(reason.remedy, reason.motif);
    // It has to be plain that the answer punishes the reply.
    const std::vector<Motif> worth = merits(answer);
    if (worth.empty() || !is_tactic(worth.front()) || !answer.flips().contains(reply))
      return std::nullopt;
    add(reason.remedy, worth.front());
    return reason;
  } else {
    return std::nullopt;
  }
  reason.remedy = facts.with_merits(remedy);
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
  const double stake = facts.survey->played.replies.stake_in(needed);
  if (stake < least_stake) return std::nullopt;
  Blamed reason = about_reply(facts, reply.move);
  if (!reason) return std::nullopt;
  reason->evidence = harm_of(facts, reply);
  if (reason->remedy.size() == 1) add(reason->remedy, facts.fewer_frontier_flips());
  reason->stake = facts.stake_in(needed);
  if (reason->stake && (reason->stake->discs < std::max(facts.share(), least_told_stake) ||
                        reason->stake->moves.size() > most_told_replies))
    reason->stake.reset();
  if (reason->stake && reason->stake->moves.size() > 1 && reason->motif->idea == Idea::opens_square)
    reason->motif = detect(Idea::opens_square, Turn(facts.played, 0).about(reason->stake->moves));
  reason->tallies = reason->stake ? facts.any_payoff(reply.move) : facts.payoff(reply.move);
  const bool is_weighed = !reason->evidence.empty() && is_weighty(facts, reason->evidence.front());
  // A reply that decides most of the loss needs no other merit.
  const bool is_plain = reason->stake && (facts.is_complete() || !reason->evidence.empty() ||
                                          stake >= facts.survey->loss / 2);
  if (!is_weighed && !is_plain && reason->tallies.empty()) return std::nullopt;
  if (reason->evidence.empty()) return reason;
  const Motif& worth = reason->evidence.front();
  if (is_tactic(worth) || (worth.idea == Idea::quiet && reason->kind == Concept::access))
    reason->kind = kind_allowing(worth);
  return reason;
}

/// Every good move plays the square of the better one soon, and after the played move the reply
/// spoils it.
Blamed spoiled_chance(const Case& facts) {
  const Square wanted = facts.best.move();
  const std::optional<Motif> spoiler = facts.spoiler();
  const auto gets_it = [&](const ExpectedLine& line) {
    return line.gains(facts.mover, wanted).value_or(max_squares) <= 4;
  };
  if (!spoiler || !facts.every_good(gets_it) ||
      (spoiler->idea == Idea::denies_square && gets_it(facts.played)))
    return std::nullopt;
  Reason reason = blaming(Blame::allows, *spoiler);
  if (spoiler->idea != Idea::takes_square) reason.evidence = {*spoiler};
  reason.remedy = facts.with_merits(detect(Idea::takes_square, {facts.best, 0}));
  if (reason.remedy.size() == 1) add(reason.remedy, facts.fewer_frontier_flips());
  reason.tallies = facts.payoff(wanted);
  reason.stake = facts.stake_in({spoiler->move});
  if (reason.stake && reason.stake->discs < least_told_stake) reason.stake.reset();
  // A solved ending has a count to fall back on, which says more than a bare square.
  if (facts.is_complete() && !reason.stake && reason.tallies.empty()) return std::nullopt;
  if (!facts.is_open_play() && reason.tallies.empty()) return std::nullopt;
  if (facts.best.gains(facts.mover, facts.played.move()) == 2) reason.kind = Concept::move_order;
  return reason;
}

}  // namespace

/// The opponent's reply captures an edge, wedges, takes a diagonal or the like.
Blamed allowed_tactic(const Case& facts) {
  const Blamed reason = by_main_reply(facts, facts.share() / 2);
  return reason && !reason->evidence.empty() && is_tactic(reason->evidence.front()) ? reason
                                                                                    : std::nullopt;
}

/// The opponent's reply is far better than any other, and is not to be had after a good move.
Blamed strong_reply(const Case& facts) {
  return by_main_reply(facts, facts.share());
}

/// After an exchange that both lines begin with, the opponent gets to the square of the better
/// move, and has no other good move.
Blamed later_key_square(const Case& facts) {
  constexpr int ply = 3;
  const Square wanted = facts.best.move();
  const std::optional<Stake> stake = facts.stake_in({wanted}, ply);
  if (!stake || stake->discs < facts.survey->loss / 2 || !facts.best.alternates(2) ||
      facts.played.square(1) != facts.best.square(1) ||
      facts.played.square(2) != facts.best.square(2) ||
      !facts.every_good(
          [&](const ExpectedLine& line) { return line.taker(wanted) == facts.mover; }))
    return std::nullopt;
  const Turn taking(facts.played, ply);
  Reason reason = {Concept::key_square,
                   Blame::allows,
                   detect(Idea::takes_square, taking),
                   {},
                   facts.with_merits(detect(Idea::takes_square, {facts.best, 0})),
                   facts.any_payoff(wanted),
                   stake};
  return reason;
}

/// The opponent gets a quiet move. Having it in hand is worth as much as playing it, so no other
/// reply need be worse.
Blamed lesser_reply(const Case& facts) {
  constexpr int last_ply = 5;
  if (!facts.is_open_play()) return std::nullopt;
  for (int ply = 1; ply <= last_ply && facts.played.alternates(ply); ply += 2) {
    const Square square = facts.played.square(ply);
    if (!facts.survey->played.replies.good().contains(square) ||
        !motifs::safe_moves(facts.played.position(1)).contains(square))
      continue;
    const ExpectedLine at_once(facts.before(), {facts.played.move(), square});
    const std::vector<Tally> payoff = facts.payoff(square);
    const std::vector<Motif> worth = harm_of(facts, {at_once, 1});
    const bool is_withheld = facts.every_good([&](const ExpectedLine& line) {
      return line.gains(facts.opponent, square).value_or(max_squares) > ply + 2;
    });
    Blamed reason = worth.empty() || !is_withheld ? std::nullopt : about_reply(facts, square);
    if (!reason) continue;
    reason->evidence = worth;
    reason->tallies = payoff;
    if (reason->kind == Concept::access) reason->kind = kind_allowing(worth.front());
    return reason;
  }
  return std::nullopt;
}

/// The better move has to be played while it can be: the reply closes its square, or poisons it,
/// and the replies that do not are worse.
Blamed move_taken_away(const Case& facts) {
  Blamed reason = spoiled_chance(facts);
  if (!reason || reason->motif.value().idea == Idea::takes_square) return std::nullopt;
  SquareSet spoiling;
  for (const Square reply : facts.played.position(1).legal_moves()) {
    if (first_of({Idea::takes_square, Idea::denies_square, Idea::poison},
                 Turn(facts.played.position(1), reply).about({facts.best.move()})))
      spoiling.insert(reply);
  }
  return facts.survey->played.replies.stake_in(spoiling) < facts.share() / 2 ? std::nullopt
                                                                             : reason;
}

/// The same where other replies are as good, or where the reply takes the square itself. It then
/// has to be plain what the move was worth.
Blamed lost_chance(const Case& facts) {
  const Blamed reason = spoiled_chance(facts);
  return reason && (reason->remedy.size() > 1 || !reason->tallies.empty()) && facts.is_open_play()
             ? reason
             : std::nullopt;
}

/// After the good moves the player has a strong next move, and after the played one that is
/// illegal.
Blamed missed_follow_up(const Case& facts) {
  if (!facts.best.alternates(2) || !facts.played.alternates(2)) return std::nullopt;
  const Turn next(facts.best, 2);
  const auto has_it = [&](const ExpectedLine& line) {
    return line.move() == next.move || (line.alternates(2) && line.position(2).try_move(next.move));
  };
  // A quiet move is worth having even if it need not be played at once.
  const bool is_needed = facts.survey->follow_ups.stake_in({next.move}) >= facts.share() / 2 ||
                         first_of({Idea::quiet, Idea::tempo}, next);
  if (!is_needed || has_it(facts.played) || !facts.every_good(has_it)) return std::nullopt;

  Reason reason;
  const Turn reply = Turn(facts.played, 1).about({next.move});
  const Turn move = Turn(facts.played, 0).about({next.move});
  const auto gained = detect(Idea::gains_square, Turn(facts.best, 0).about({next.move}));
  if (const auto lost = detect(Idea::loses_square, move)) {
    reason = blaming(Blame::commits, *lost);
  } else if (const auto denied = detect(Idea::denies_square, reply);
             denied && motifs::safe_moves(facts.before()).contains(next.move)) {
    reason = blaming(Blame::allows, *denied, {*denied});
  } else if (gained && !move.again().try_move(next.move)) {
    reason = blaming(Blame::misses, *gained, {}, {*gained});
  } else {
    return std::nullopt;
  }
  const std::vector<Motif> worth = worth_of(next);
  reason.tallies = facts.payoff(next.move);
  if (reason.tallies.empty() && (worth.empty() || !is_weighty(facts, worth.front())))
    return std::nullopt;
  if (worth.empty()) add(reason.remedy, detect(Idea::answers, next));
  reason.remedy.insert(reason.remedy.end(), worth.begin(), worth.end());
  return reason;
}

/// The played move could have waited, as the opponent cannot play there: every good move keeps it
/// for later.
Blamed spent_move(const Case& facts) {
  const auto spent = detect(Idea::free_move, {facts.played, 0});
  if (!spent || !facts.is_open_play()) return std::nullopt;
  const auto saving = [&](const ExpectedLine& line) {
    const Turn turn = Turn(line, 0).about(spent->squares);
    return line.gains(facts.mover, spent->move) && !shows(Idea::free_move, turn)
               ? detect(Idea::saves_move, turn)
               : std::nullopt;
  };
  if (!facts.every_good([&](const ExpectedLine& line) { return saving(line).has_value(); }))
    return std::nullopt;
  Reason reason = blaming(Blame::commits, *spent, {}, facts.with_merits(saving(facts.best)));
  add(reason.evidence, facts.spoiler());
  // Spending a move does harm only if the other will not wait.
  return reason.evidence.empty() ? std::nullopt : Blamed(reason);
}

/// The opponent has a good reply that takes or closes the square of the better move. The played
/// move could have waited, or else the better one has a merit to show what is lost.
Blamed wrong_order(const Case& facts) {
  const auto has_square = [&](const ExpectedLine& line) {
    return line.gains(facts.mover, facts.best.move()).has_value();
  };
  const bool can_wait = facts.every_good(
      [&](const ExpectedLine& line) { return facts.postponement(line).has_value(); });
  const bool has_merit = !merits({facts.best, 0}).empty() || facts.fewer_frontier_flips();
  if (facts.is_complete() || !facts.played.alternates(1) ||
      !(can_wait || (has_merit && facts.every_good(has_square))))
    return std::nullopt;
  for (const Square reply : facts.survey->played.replies.good()) {
    const ExpectedLine line(facts.before(), {facts.played.move(), reply});
    const auto spoiler = first_of({Idea::takes_square, Idea::denies_square},
                                  Turn(line, 1).about({facts.best.move()}));
    if (!spoiler) continue;
    Reason reason = {can_wait ? Concept::move_order : concept_of(spoiler->idea),
                     Blame::allows,
                     spoiler,
                     {},
                     facts.with_merits(detect(Idea::takes_square, {facts.best, 0})),
                     facts.payoff(reply)};
    if (spoiler->idea != Idea::takes_square) reason.evidence = {*spoiler};
    if (reason.remedy.size() == 1) add(reason.remedy, facts.fewer_frontier_flips());
    return reason;
  }
  return std::nullopt;
}

}  // namespace outflank::causes
