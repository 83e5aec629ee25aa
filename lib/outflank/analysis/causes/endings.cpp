// The rules for who gets the last moves and the discs. They need both lines to the end of the game.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// A swindle or a changed flip later than this ply is too remote to blame on one move.
constexpr int farthest_point = 5;

/// In a larger region, who moves last is not what a player counts.
constexpr int countable_region = 5;

/// The count for a region, if that holds a fair share of the loss. A disc that changes hands moves
/// the margin by two.
std::vector<Tally> region_payoff(const Case& facts, SquareSet region) {
  const Tally tally = motifs::count_region(facts.played, facts.best, region);
  return tally.swing() > 1 && 2 * tally.swing() >= facts.share() ? std::vector{tally}
                                                                 : std::vector<Tally>();
}

/// Where `side` gets two moves of the region in a row, because the other cannot play there.
std::optional<Motif> shutting_out(const ExpectedLine& line, Side side, SquareSet region) {
  std::optional<int> last;
  for (int ply = 0; ply < line.length(); ++ply) {
    if (!region.contains(line.square(ply))) continue;
    if (last && *last <= soon && line.side(*last) == side && line.side(ply) == side &&
        (Turn(line, *last).after.legal_moves() & region).empty())
      return detect(Idea::keeps_out, Turn(line, *last).about(region));
    last = ply;
  }
  return std::nullopt;
}

/// Why the opponent gets the last move of the region in the played line, and not in the best.
Blamed about_region(const Case& facts, const Motif& lost) {
  const SquareSet region = lost.area;
  const Turn move(facts.played, 0);
  if (const auto shut = shutting_out(facts.played, facts.opponent, region))
    return blaming(Blame::allows, lost, {*shut});
  const auto shut = shutting_out(facts.best, facts.mover, region);
  if (shut && !(move.after.legal_moves() & region).empty())
    return blaming(Blame::allows, lost, {}, {*shut});
  if (region.contains(move.move) && region.contains(facts.best.move())) return std::nullopt;
  if (region.contains(move.move)) return blaming(Blame::commits, detect(Idea::even_region, move));
  const Turn reply(facts.played, 1);
  const auto odd = detect(Idea::odd_region, reply);
  const bool enters_anyway = facts.best.alternates(1) && region.contains(facts.best.square(1)) &&
                             !region.contains(facts.best.move());
  if (!odd || odd->area != region || enters_anyway) return std::nullopt;
  Reason reason = missing_or_allowing(false, *odd);
  const Turn better(facts.best, 0);
  add(reason.remedy, region.size() > 1 && region.contains(better.move)
                         ? detect(Idea::odd_region, better)
                         : facts.prevention({reply.move}));
  return reason;
}

}  // namespace

/// The opponent soon gets both of a pair of squares, or the player does after every good move.
Blamed swindle(const Case& facts) {
  for (const Side side : {facts.opponent, facts.mover}) {
    const bool is_missed = side == facts.mover;
    const auto motif =
        first_shown(Idea::swindle, is_missed ? facts.best : facts.played, side, farthest_point);
    if (!motif) continue;
    const auto favours_player = [&](const ExpectedLine& line) {
      return is_missed ==
             (line.taker(motif->area.front()) == side && line.taker(motif->area.back()) == side);
    };
    Reason reason = missing_or_allowing(is_missed, *motif);
    reason.tallies = region_payoff(facts, motif->area);
    if (!favours_player(facts.played) && facts.every_good(favours_player) &&
        !reason.tallies.empty())
      return reason;
  }
  return std::nullopt;
}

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

/// The opponent gets the last move in a region where every good move keeps it for the player, and
/// that shows in the discs.
Blamed lost_region(const Case& facts) {
  if (!facts.played.alternates(1)) return std::nullopt;
  for (const SquareSet region : motifs::regions(facts.before())) {
    const auto lost = detect(Idea::last_in_region, Turn(facts.played, 1).about(region));
    const auto is_last = [&](const ExpectedLine& line) {
      return shows(Idea::last_in_region, Turn(line, 0).about(region));
    };
    // A region that none of the first moves touches is lost by a later choice.
    const SquareSet first_moves = {facts.played.move(), facts.played.square(1), facts.best.move()};
    const std::vector<Tally> payoff = region_payoff(facts, region);
    if (!lost || region.size() > countable_region || (region & first_moves).empty() ||
        payoff.empty() || !facts.every_good(is_last) ||
        !facts.every_punishment(std::not_fn(is_last)))
      continue;
    Blamed reason = about_region(facts, *lost);
    if (!reason) continue;
    if (reason->remedy.size() < 2) add(reason->remedy, facts.saving());
    reason->tallies = payoff;
    return reason;
  }
  return std::nullopt;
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
    if (2 * (extra & prize.motif.discs).size() <= prize.motif.discs.size() ||
        (prize.is_in_best ? 1 : -1) * (haul->in_best.size() - haul->in_played.size()) <= 0)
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
  return sign * reason->tallies.front().swing() >= least_discs ? reason : std::nullopt;
}

}  // namespace outflank::causes
