// The rules for who gets the moves of a region. They need both lines to the end of the game.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// In a larger region, who moves last is not what a player counts.
constexpr int countable_region = 5;

/// The count for a region, if that holds a fair share of the loss. A disc that changes hands moves
/// the margin by two.
std::vector<Tally> region_payoff(const Case& facts, SquareSet region) {
  const Tally tally = motifs::count_region(facts.played, facts.best, region);
  return tally.swing() > 1 && 2 * tally.swing() >= facts.share() ? std::vector{tally}
                                                                 : std::vector<Tally>();
}

/// The side that enters the region first in that line.
std::optional<Side> first_in(const ExpectedLine& line, SquareSet region) {
  for (const Placement move : line.placements(0, line.length())) {
    if (region.contains(move.square)) return move.side;
  }
  return std::nullopt;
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
  if (region.contains(move.move)) {
    // If the best line soon opens the region in the same way, only the timing is wrong.
    return facts.postponement() || first_in(facts.best, region) == facts.mover
               ? std::nullopt
               : blaming(Blame::commits, detect(Idea::even_region, move));
  }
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

/// The opponent gets the last move in a region where every good move keeps it for the player, and
/// that shows in the discs.
Blamed lost_last_move(const Case& facts) {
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

/// The better move enters a small odd region, and the good lines get the player more of its squares
/// than the played one does.
Blamed lost_region(const Case& facts) {
  const SquareSet region = motifs::region_of(facts.before(), facts.best.move());
  if (region.size() != 3 && region.size() != countable_region) return std::nullopt;
  // Nobody keeps track of five squares through a long line.
  for (const Square square : region.size() > 3 ? region : SquareSet()) {
    if (facts.best.ply_of(square).value_or(max_squares) > foreseeable) return std::nullopt;
  }
  const auto count = [&](const ExpectedLine& good) {
    return motifs::count_moves(facts.played, good, region);
  };
  if (!facts.most_good([&](const ExpectedLine& good) { return count(good).swing() > 0; }))
    return std::nullopt;
  // The loss lies elsewhere if the player ends with more discs in that part of the board.
  const SquareSet quarter = motifs::quarter_of(region, facts.before().rules());
  if (motifs::count_final(facts.played, facts.best, quarter).swing() < 0) return std::nullopt;
  Reason reason = {.kind = Concept::parity, .tallies = {count(facts.best)}};
  add(reason.evidence, shutting_out(facts.played, facts.opponent, region));
  add(reason.remedy, shutting_out(facts.best, facts.mover, region));
  return reason;
}

}  // namespace outflank::causes
