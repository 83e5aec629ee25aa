// The rules in which the player loses a move of its own, or plays one at the wrong time.

#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {
namespace {

/// Whether the player is without its move to `square` in a `punishment`.
bool is_lost_in(const Case& facts, const ExpectedLine& punishment, Square square) {
  const auto spoiler = facts.spoiler(punishment, square);
  return first_squares(punishment, facts.opponent).contains(square) ||
         (spoiler && (spoiler->idea != Idea::denies_square ||
                      punishment.gains(facts.mover, square).value_or(max_squares) > soon + 1));
}

}  // namespace

/// The better move has to be played while it can be: every good line soon has it, and most
/// punishments take it, close it or poison it.
Blamed move_taken_away(const Case& facts) {
  const Square wanted = facts.best.move();
  const auto has_it = [&](const ExpectedLine& line) {
    return first_squares(line, facts.mover).contains(wanted);
  };
  const auto lacks_it = [&](const ExpectedLine& line) { return is_lost_in(facts, line, wanted); };
  const std::optional<Motif> spoiler = facts.spoiler(facts.played, wanted);
  if (!spoiler || !facts.every_good(has_it) || !lacks_it(facts.played) ||
      2 * std::ranges::count_if(facts.survey->punishments, lacks_it) <=
          std::ssize(facts.survey->punishments))
    return std::nullopt;
  Blamed reason =
      blaming(Blame::allows, spoiler, {*spoiler},
              facts.with_merits(detect(Idea::takes_square, {facts.best, 0})), facts.payoff(wanted));
  if (!reason) return std::nullopt;
  if (spoiler->idea == Idea::takes_square) reason->evidence = facts.harm_in(facts.played);
  if (facts.postponement()) reason->kind = Concept::move_order;
  const bool has_worth = !facts.worth_of({facts.best, 0}).empty() || !reason->tallies.empty();
  return has_worth || (!facts.is_complete() && !reason->evidence.empty()) ? reason : std::nullopt;
}

/// The opponent has the same reply to both moves. Only the better one leaves the player a good
/// answer, which after the played one is illegal.
Blamed missed_answer(const Case& facts) {
  if (!facts.best.alternates(2) || !facts.played.alternates(2)) return std::nullopt;
  const Square reply = facts.played.square(1);
  const Turn answer(facts.best, 2);
  const auto has_reply = [&](const ExpectedLine& line) {
    return first_squares(line, facts.opponent).contains(reply);
  };
  if (facts.best.square(1) != reply || facts.played.position(2).try_move(answer.move) ||
      !facts.every_punishment(has_reply) ||
      facts.survey->follow_ups.stake_in(answer.move) < facts.share() / 2)
    return std::nullopt;
  Blamed reason = blaming(Blame::misses, detect(Idea::answers, answer), {}, facts.worth_of(answer),
                          facts.payoff(answer.move));
  if (!reason) return std::nullopt;
  std::erase_if(reason->remedy,
                [](const Motif& each) { return concept_of(each.idea) == Concept::access; });
  if (reason->remedy.empty()) add(reason->remedy, reason->motif);
  add(reason->evidence, detect(Idea::loses_square, Turn(facts.played, 0).about({answer.move})));
  if (const auto gained = detect(Idea::gains_square, Turn(facts.best, 0).about({answer.move})))
    reason->remedy.insert(reason->remedy.begin(), *gained);
  const bool is_bare = reason->evidence.empty() && reason->remedy.front().idea == Idea::answers;
  return is_bare ? std::nullopt : reason;
}

/// The played move could wait, as the opponent cannot play there, and the good lines keep it for
/// later. The better move is not such a move, or wins something that will not wait.
Blamed spent_move(const Case& facts) {
  const Square move = facts.played.move();
  Blamed reason = blaming(Blame::commits, detect(Idea::free_move, {facts.played, 0}));
  if (!reason || !facts.saving() || !facts.played.alternates(1)) return std::nullopt;
  // A move is no spare if it is unsafe or opens the reply, nor kept if it is put off by one turn.
  const Turn spent = Turn(facts.played, 0).about({facts.played.square(1)});
  if (!motifs::safe_moves(facts.before()).contains(move) || shows(Idea::opens_square, spent) ||
      facts.best.ply_of(move) <= 2)
    return std::nullopt;
  reason->remedy = facts.with_merits(facts.saving());
  if (shows(Idea::free_move, {facts.best, 0}) &&
      (!facts.is_complete() || reason->remedy.size() == 1))
    return std::nullopt;
  reason->evidence = facts.harm_in(facts.played);
  if (reason->evidence.empty())
    add(reason->evidence, detect(Idea::takes_square, {facts.played, 1}));
  add(reason->remedy, facts.prize_of(move, true));
  reason->tallies = facts.payoff(facts.best.move());
  return reason;
}

}  // namespace outflank::causes
