// The rules for who gets the last moves and the discs. They need both lines to the end of the game.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// A swindle or a pass later than this ply is too remote to blame on one move.
constexpr int near_ply = 5;
/// In a larger region, who moves last is not what a player counts.
constexpr int countable_region = 5;

/// How many discs of the loss a tally holds. A disc that changes hands moves the margin by two.
int discs_in(const Case& facts, const Tally& tally) {
  return (facts.before().rules().goal == Goal::most_discs ? 2 : -2) * tally.swing();
}

/// The opponent has `idea` soon after the played move and after no good one, or the player has it
/// after every good move and not after the played one.
Blamed allowed_or_missed(const Case& facts, Idea idea) {
  for (const Side side : {facts.opponent, facts.mover}) {
    const bool is_missed = side == facts.mover;
    const auto motif = first_shown(idea, is_missed ? facts.best : facts.played, side, near_ply);
    if (!motif) continue;
    const auto has_it = [&](const ExpectedLine& line) {
      if (motif->area.empty()) return first_shown(idea, line, side, max_squares).has_value();
      return line.taker(motif->area.front()) == side && line.taker(motif->area.back()) == side;
    };
    if (has_it(facts.played) == is_missed ||
        !facts.every_good([&](const ExpectedLine& line) { return has_it(line) == is_missed; }))
      continue;
    Reason reason = blaming(is_missed ? Blame::misses : Blame::allows, *motif);
    (is_missed ? reason.remedy : reason.evidence) = {*motif};
    return reason;
  }
  return std::nullopt;
}

/// The move of `side` that flips most discs of `edge` which it then keeps.
std::optional<Motif> lasting_capture(const ExpectedLine& line, Side side, SquareSet edge) {
  constexpr int last_ply = 5;
  std::optional<Motif> most;
  for (int ply = 0; ply <= last_ply && ply < line.length(); ++ply) {
    const auto capture =
        detect(Idea::captures_edge, Turn(line, ply).about(edge - line.before().rules().corners()));
    if (capture && capture->side == side && (capture->discs - line.end().discs(side)).empty() &&
        (!most || capture->discs.size() > most->discs.size()))
      most = capture;
  }
  return most;
}

/// How `side` comes by `edge` in the line: by a threat or a trade of corners with its first move,
/// or else by an early capture.
std::optional<Motif> way_to_edge(const ExpectedLine& line, Side side, SquareSet edge) {
  const int first = side == line.mover() ? 0 : 1;
  if (line.before().rules().goal == Goal::most_discs && line.alternates(first)) {
    const Turn turn = Turn(line, first).about(edge);
    auto motif =
        first_of({Idea::corner_exchange, Idea::forces_corner, Idea::threatens_corner}, turn);
    if (motif && edge.contains(motif->squares.front()) &&
        line.taker(motif->squares.front()) == side &&
        (motif->idea != Idea::corner_exchange || motif->area == edge))
      return motif;
  }
  return lasting_capture(line, side, edge);
}

}  // namespace

Blamed swindle(const Case& facts) {
  Blamed reason = facts.is_complete() ? allowed_or_missed(facts, Idea::swindle) : std::nullopt;
  if (!reason || !reason->motif) return std::nullopt;
  reason->tallies = {motifs::count_region(facts.played, facts.best, reason->motif->area)};
  return discs_in(facts, reason->tallies.front()) >= facts.share() ? reason : std::nullopt;
}

/// A pass gives one side a move more than it has in the other line.
Blamed extra_move(const Case& facts) {
  const auto own_moves = [&](const ExpectedLine& line) {
    return std::ranges::count(line.placements(0, line.length()), facts.mover, &Placement::side);
  };
  if (!facts.is_complete() || own_moves(facts.played) >= own_moves(facts.best)) return std::nullopt;
  Blamed reason = allowed_or_missed(facts, Idea::forces_pass);
  if (reason) reason->tallies = {motifs::count_final(facts.played, facts.best)};
  return reason;
}

/// The opponent gets the last move in a region where every good move keeps it for the player, and
/// that shows in the discs.
Blamed lost_region(const Case& facts) {
  if (!facts.is_complete() || !facts.played.alternates(1)) return std::nullopt;
  for (const SquareSet region : motifs::regions(facts.before())) {
    const auto lost = detect(Idea::last_in_region, Turn(facts.played, 1).about(region));
    const Tally tally = motifs::count_region(facts.played, facts.best, region);
    // A region that none of the first moves touches is lost by a later choice.
    const SquareSet first_moves = {facts.played.move(), facts.played.square(1), facts.best.move()};
    // Where the opponent answers on the square of the better move, that square is the point.
    const bool is_elsewhere =
        facts.played.square(1) == facts.best.move() && !region.contains(facts.best.move());
    // If neither move is in the region, the reply there has to be bad after the good moves.
    const bool is_accident = !region.contains(facts.played.move()) &&
                             !region.contains(facts.best.move()) &&
                             !facts.good_moves_answer(facts.played.square(1));
    if (!lost || is_elsewhere || region.size() > countable_region ||
        (region & first_moves).empty() || is_accident ||
        2 * discs_in(facts, tally) < facts.survey->loss ||
        !facts.every_good([&](const ExpectedLine& line) {
          return shows(Idea::last_in_region, Turn(line, 0).about(region));
        }))
      continue;
    const auto even = detect(Idea::even_region, {facts.played, 0});
    const bool is_opened =
        even && even->area == region &&
        facts.every_good([&](const ExpectedLine& line) { return !region.contains(line.move()); });
    Reason reason = is_opened ? blaming(Blame::commits, *even) : blaming(Blame::allows, *lost);
    reason.tallies = {tally};
    return reason;
  }
  return std::nullopt;
}

/// An edge ends with the wrong side, which makes up half of the loss, and an early move shows how.
Blamed lost_edge(const Case& facts) {
  if (!facts.is_complete()) return std::nullopt;
  const bool is_anti = facts.before().rules().goal == Goal::fewest_discs;
  Blamed found;
  int most = 4;
  for (const SquareSet edge : motifs::edges_of(facts.before().rules())) {
    const Tally tally = motifs::count_edge(facts.played, facts.best, edge);
    if (discs_in(facts, tally) <= most || !facts.loses_on_edges(tally.swing()) ||
        !facts.every_good([&](const ExpectedLine& line) {
          return 2 * discs_in(facts, motifs::count_edge(facts.played, line, edge)) >=
                 facts.survey->loss;
        }))
      continue;
    Reason reason = {.kind = Concept::edge, .tallies = {tally}};
    const Side gainer = is_anti ? facts.mover : facts.opponent;
    add(reason.evidence, way_to_edge(facts.played, gainer, edge));
    add(reason.remedy, way_to_edge(facts.best, opposite(gainer), edge));
    std::erase_if(reason.evidence, [&](const Motif& each) { return recurs_in(facts.best, each); });
    std::erase_if(reason.remedy, [&](const Motif& each) { return recurs_in(facts.played, each); });
    if (reason.evidence.empty() && reason.remedy.empty()) continue;
    most = discs_in(facts, tally);
    found = std::move(reason);
  }
  return found;
}

/// The played move lets the opponent reply on a square that it never gets after a good move, and an
/// edge or that region shows what that comes to.
Blamed opened_ending(const Case& facts) {
  if (!facts.is_complete() || !facts.played.alternates(1)) return std::nullopt;
  const Square reply = facts.played.square(1);
  const auto opened = detect(Idea::opens_square, Turn(facts.played, 0).about({reply}));
  const std::vector<Tally> payoff = facts.payoff(reply);
  if (!opened || payoff.empty() || !facts.every_good([&](const ExpectedLine& line) {
        return line.taker(reply) != facts.opponent &&
               !line.before().after(line.move()).try_move(reply);
      }))
    return std::nullopt;
  Reason reason = blaming(Blame::commits, *opened, {},
                          facts.with_merits(first_of({Idea::takes_square, Idea::keeps_out},
                                                     Turn(facts.best, 0).about({reply}))),
                          payoff);
  return reason;
}

/// No idea fits, so both lines are counted out by region, the costliest first.
Blamed count(const Case& facts) {
  if (!facts.is_complete()) return std::nullopt;
  constexpr int most_played_through = 6;
  Reason reason = {Concept::counting};
  if (facts.before().empty_count() > most_played_through)
    reason.tallies = motifs::count_regions(facts.played, facts.best);
  std::ranges::stable_sort(reason.tallies, std::greater(),
                           [&](const Tally& tally) { return discs_in(facts, tally); });
  reason.tallies.push_back(motifs::count_final(facts.played, facts.best));
  reason.haul = motifs::widest_haul(
      facts.played, facts.best,
      reason.tallies.front().area.empty() ? facts.before().empties() : reason.tallies.front().area);
  return reason;
}

}  // namespace outflank::causes
