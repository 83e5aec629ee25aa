// The rules for passes, the order of moves and the discs. They need both lines to the end of the
// game.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"

namespace outflank::causes {

/// Passes leave the player fewer of the remaining moves than any good move does.
Blamed extra_move(const Case& facts) {
  const auto own_moves = [&](const ExpectedLine& line) {
    return std::ranges::count(line.placements(0, line.length()), facts.mover, &Placement::side);
  };
  if (!facts.every_good([&](const ExpectedLine& good) {
        return facts.every_punishment(
            [&](const ExpectedLine& bad) { return own_moves(bad) < own_moves(good); });
      }))
    return std::nullopt;
  for (const Side side : {facts.opponent, facts.mover}) {
    const bool is_missed = side == facts.mover;
    const auto pass =
        first_shown(Idea::forces_pass, is_missed ? facts.best : facts.played, side, soon + 1);
    if (!pass || recurs_in(is_missed ? facts.played : facts.best, *pass)) continue;
    Reason reason = missing_or_allowing(is_missed, *pass);
    add(reason.remedy, facts.saving());
    reason.tallies = {motifs::count_final(facts.played, facts.best)};
    return reason;
  }
  return std::nullopt;
}

/// The opponent ends the game, where the player does after every good move, and those last moves
/// hold most of the loss.
Blamed lost_parity(const Case& facts) {
  // From further off, the last move is only a symptom.
  constexpr int most_empties = 14;
  if (facts.before().empty_count() > most_empties) return std::nullopt;
  constexpr int least_loss = 6;
  const auto moves_last = [](const ExpectedLine& line) {
    return shows(Idea::last_move, {line, 0});
  };
  if (!facts.every_good(moves_last) || !facts.every_punishment(std::not_fn(moves_last)))
    return std::nullopt;
  const Tally tally = motifs::count_last_moves(facts.played, facts.best);
  // A small loss is what is left of many exchanges, of which the last is only one.
  if (facts.survey->loss < least_loss || 2 * tally.swing() < facts.survey->loss)
    return std::nullopt;
  Reason reason = {.kind = Concept::parity, .tallies = {tally}};
  // Only a pass changes who moves last, and only one that the other line lacks.
  const auto telling_pass = [](const ExpectedLine& line, Side side, const ExpectedLine& other) {
    return first_shown(Idea::forces_pass, other, side, max_squares)
               ? std::nullopt
               : first_shown(Idea::forces_pass, line, side, max_squares);
  };
  add(reason.evidence, telling_pass(facts.played, facts.opponent, facts.best));
  add(reason.remedy, telling_pass(facts.best, facts.mover, facts.played));
  return reason;
}

/// Only the order of the moves differs, and with it the flips: both lines give each side the same
/// squares, or one of the two moves wins the decisive discs only in its turn.
Blamed wrong_order(const Case& facts) {
  const bool has_same_moves =
      std::ranges::is_permutation(facts.played.placements(0, facts.played.length()),
                                  facts.best.placements(0, facts.best.length()));
  for (const Prize& prize : facts.prizes) {
    const Square square = prize.motif.move;
    const bool is_early = prize.is_decisive && prize.ply <= foreseeable &&
                          (square == facts.played.move() || square == facts.best.move());
    const std::optional<Haul> haul = motifs::count_flips(facts.played, facts.best, square);
    if (!(has_same_moves || is_early) || !haul) continue;
    // The prize has to lie in what the move flips in its own line only.
    const SquareSet extra =
        prize.is_in_best ? haul->in_best - haul->in_played : haul->in_played - haul->in_best;
    const int surplus =
        (prize.is_in_best ? 1 : -1) * (haul->in_best.size() - haul->in_played.size());
    // Between lines that differ in more than their order, one flip more is an accident.
    if (2 * (extra & prize.motif.discs).size() <= prize.motif.discs.size() ||
        surplus < (has_same_moves ? 1 : 2))
      continue;
    // Nobody chooses between two orders by one flip far down the line; that is a count.
    if (prize.ply > farthest_point && square != facts.played.move() && square != facts.best.move())
      return std::nullopt;
    Reason reason = {.kind = Concept::move_order, .haul = haul};
    if (prize.is_in_best) add(reason.remedy, facts.setting_up(prize, 0));
    if (reason.remedy.empty()) add(reason, prize);
    return reason;
  }
  return std::nullopt;
}

/// The discs that decide are on one edge, and a single move captures them.
Blamed lost_edge(const Case& facts) {
  constexpr int least_discs = 3;
  constexpr int farthest_capture = 13;
  if (facts.prizes.empty()) return std::nullopt;
  const Prize& prize = facts.prizes.front();
  const auto capture =
      detect(Idea::captures_edge, {prize.is_in_best ? facts.best : facts.played, prize.ply});
  // A capture that is far off is one of several ways in which the game might end.
  if (!prize.is_decisive || prize.ply > farthest_capture || !capture ||
      (capture->discs & prize.motif.discs).size() < least_discs)
    return std::nullopt;
  Blamed reason = Reason{.kind = Concept::edge,
                         .tallies = {motifs::count_edge(facts.played, facts.best, capture->area)}};
  (prize.is_in_best ? reason->remedy : reason->evidence) = {*capture};
  const int sign = facts.before().rules().goal == Goal::most_discs ? 1 : -1;
  const int swing = sign * reason->tallies.front().swing();
  const bool is_repaid = sign > 0 && !facts.loses_on_edges(swing);
  return swing >= least_discs && !is_repaid ? reason : std::nullopt;
}

}  // namespace outflank::causes
