// The rules in which the player loses a move of its own, or plays one at the wrong time.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {

/// The opponent soon takes the square of the better move, or closes or poisons it with its reply,
/// and does so after no good move. It has to be plain what that square is worth.
Blamed lost_chance(const Case& facts) {
  const Square wanted = facts.best.move();
  std::optional<Motif> spoiler = facts.spoiler();
  if (!spoiler)
    spoiler =
        first_shown(Idea::takes_square, facts.played, facts.opponent, soon, SquareSet{wanted});
  if (!spoiler) return std::nullopt;
  const bool is_taken = spoiler->idea == Idea::takes_square;
  const auto keeps_it = [&](const ExpectedLine& line) {
    return line.gains(facts.mover, wanted) || (is_taken && !line.gains(facts.opponent, wanted));
  };
  if (!facts.every_good(keeps_it) || (spoiler->idea == Idea::denies_square &&
                                      first_squares(facts.played, facts.mover).contains(wanted)))
    return std::nullopt;

  Reason reason = {concept_of(spoiler->idea),
                   Blame::allows,
                   spoiler,
                   {},
                   facts.with_merits(detect(Idea::takes_square, {facts.best, 0})),
                   facts.payoff(wanted)};
  if (facts.best.gains(facts.mover, facts.played.move()) == 2) reason.kind = Concept::move_order;
  if (spoiler->lead.size() == 1) reason.stake = facts.stake_in({spoiler->move});
  const Prize* prize = facts.prize_at(wanted);
  // A square that the opponent takes in every defence is needed, even if its discs come later.
  if (prize == nullptr && reason.tallies.empty() && facts.played.square(1) == wanted &&
      facts.every_defence(
          [&](const ExpectedLine& line) { return line.taker(wanted) == facts.opponent; }))
    prize = facts.main_prize();
  if (is_taken && (prize == nullptr || prize->motif.move != wanted))
    reason.evidence = facts.harm_of({facts.played, facts.played.ply_of(wanted).value_or(0)});
  if (prize != nullptr) add(reason, *prize);
  const bool has_merit = reason.remedy.size() > 1 || !reason.evidence.empty() ||
                         (reason.stake && spoiler->idea == Idea::denies_square);
  if (reason.evidence.empty() && (!is_taken || spoiler->lead.size() > 1))
    reason.evidence = {*spoiler};
  const bool is_plain =
      prize != nullptr || !reason.tallies.empty() || (has_merit && !facts.is_complete());
  return is_plain ? Blamed(reason) : std::nullopt;
}

/// The better move has to be played while it can be: the reply closes its square, or poisons it,
/// and the replies that do not are worse.
Blamed move_taken_away(const Case& facts) {
  const Blamed reason = lost_chance(facts);
  if (!reason || blames(*reason, Idea::takes_square)) return std::nullopt;
  SquareSet spoiling;
  for (const Square reply : facts.played.position(1).legal_moves()) {
    if (first_of({Idea::takes_square, Idea::denies_square, Idea::poison},
                 Turn(facts.played.position(1), reply).about({facts.best.move()})))
      spoiling.insert(reply);
  }
  return facts.survey->played.replies.stake_in(spoiling) < facts.share() / 2 ? std::nullopt
                                                                             : reason;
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

  Blamed reason;
  const Turn reply = Turn(facts.played, 1).about({next.move});
  const Turn move = Turn(facts.played, 0).about({next.move});
  const auto gained = detect(Idea::gains_square, Turn(facts.best, 0).about({next.move}));
  if (const auto lost = detect(Idea::loses_square, move)) {
    reason = blaming(Blame::commits, lost);
  } else if (const auto denied = detect(Idea::denies_square, reply);
             denied && motifs::safe_moves(facts.before()).contains(next.move)) {
    reason = blaming(Blame::allows, denied, {*denied});
  } else if (gained && !move.again().try_move(next.move)) {
    reason = blaming(Blame::misses, gained, {}, {*gained});
  }
  if (!reason) return std::nullopt;
  std::vector<Motif> worth = worth_of(next);
  std::erase_if(worth, [&](const Motif& each) { return recurs_in(facts.played, each); });
  const Prize* const prize = facts.prize_at(next.move);
  if (worth.empty() && prize != nullptr && prize->is_in_best) worth = {prize->motif};
  reason->tallies = facts.payoff(next.move);
  if (reason->tallies.empty() && (worth.empty() || !facts.is_weighty(worth.front())))
    return std::nullopt;
  if (worth.empty()) add(reason->remedy, detect(Idea::answers, next));
  reason->remedy.insert(reason->remedy.end(), worth.begin(), worth.end());
  return reason;
}

/// The played move could have waited, and the better one cannot: the reply spoils it, or it is
/// proved that the turn to move soon matters.
Blamed spent_move(const Case& facts) {
  const std::optional<Motif> saved = facts.saving();
  Blamed reason = blaming(Blame::commits, detect(Idea::free_move, {facts.played, 0}));
  if (!reason || !saved) return std::nullopt;
  reason->remedy = facts.with_merits(saved);
  if (const std::optional<Zugzwang>& zugzwang = facts.survey->zugzwang) {
    reason->zugzwang = zugzwang;
    // A move that is put off by just one exchange was not kept as a spare.
    return zugzwang->opens || facts.best.ply_of(facts.played.move()) > 2 ? reason : std::nullopt;
  }
  add(reason->evidence, facts.spoiler());
  const bool is_free = motifs::opened_moves(facts.before(), facts.played.move()).empty();
  return is_free && !reason->evidence.empty() && !facts.is_complete() ? reason : std::nullopt;
}

/// Both lines soon have the same move of one side, and the first move of one line makes it flip
/// frontier discs that it does not flip in the other.
Blamed poisoned_move(const Case& facts) {
  constexpr int most_clean_flips = 4;
  for (int ply = 1; ply <= soon && facts.played.alternates(ply); ++ply) {
    const Turn turn(facts.played, ply);
    // The player's own move is spoiled in the played line, and the opponent's in the best.
    const bool is_own = turn.side() == facts.mover;
    const auto ply_in = [&](const ExpectedLine& line) {
      return line.ply_of(turn.move).value_or(max_squares);
    };
    const auto has_it = [&](const ExpectedLine& line) {
      return ply_in(line) <= ply + 2 && line.taker(turn.move) == turn.side();
    };
    const auto is_better = [&](const ExpectedLine& line) {
      return !has_it(line) ||
             (is_own ? 1 : -1) * (frontier_count(turn) - frontier_count({line, ply_in(line)})) > 0;
    };
    const auto poison =
        detect(Idea::sets_up, Turn(is_own ? facts.played : facts.best, 0).about({turn.move}));
    const std::optional<Haul> haul = motifs::count_flips(facts.played, facts.best, turn.move);
    if (!poison || !haul || !has_it(facts.best) || !facts.every_good(is_better) ||
        std::min(haul->in_played, haul->in_best) > most_clean_flips ||
        (is_own ? 1 : -1) * (haul->in_played - haul->in_best) <= 0)
      continue;
    Reason reason = {Concept::poison, is_own ? Blame::commits : Blame::misses, poison};
    if (!is_own) reason.remedy = {*poison};
    reason.haul = haul;
    return reason;
  }
  return std::nullopt;
}

}  // namespace outflank::causes
