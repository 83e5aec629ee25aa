// The rules for who gets the last moves and the discs. They need both lines to the end of the game.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// A swindle or a pass later than this ply is too remote to blame on one move.
constexpr int near_ply = 5;
/// In a larger region, who moves last is not what a player counts.
constexpr int countable_region = 7;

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
  constexpr int last_ply = 7;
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
    if (!lost || region.size() > countable_region || (region & first_moves).empty() ||
        discs_in(facts, tally) < facts.share() || !facts.every_good([&](const ExpectedLine& line) {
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

/// An edge ends with the wrong side, which makes up half of the loss, and a capture or a corner
/// shows how.
Blamed lost_edge(const Case& facts) {
  if (!facts.is_complete() || !facts.loses_on_edges()) return std::nullopt;
  const bool is_anti = facts.before().rules().goal == Goal::fewest_discs;
  Blamed found;
  int most = 3;
  for (const SquareSet edge : motifs::edges_of(facts.before().rules())) {
    const Tally tally = motifs::count_edge(facts.played, facts.best, edge);
    if (discs_in(facts, tally) <= most || !facts.every_good([&](const ExpectedLine& line) {
          return 2 * discs_in(facts, motifs::count_edge(facts.played, line, edge)) >=
                 facts.survey->loss;
        }))
      continue;
    Reason reason = {.kind = Concept::edge, .tallies = {tally}};
    const Side gainer = is_anti ? facts.mover : facts.opponent;
    add(reason.evidence, lasting_capture(facts.played, gainer, edge));
    add(reason.remedy, lasting_capture(facts.best, opposite(gainer), edge));
    for (const Square corner : motifs::empty_corners(facts.before()) & edge) {
      if (is_anti || !reason.evidence.empty() || !facts.played.alternates(1) ||
          facts.best.taker(corner) != facts.mover)
        continue;
      add(reason.evidence,
          first_of({Idea::takes_corner, Idea::gets_corner}, Turn(facts.played, 1).about({corner})));
      if (!reason.evidence.empty() && reason.remedy.empty())
        add(reason.remedy,
            first_of({Idea::takes_corner, Idea::gets_corner}, Turn(facts.best, 0).about({corner})));
    }
    if (reason.evidence.empty() && reason.remedy.empty()) continue;
    most = discs_in(facts, tally);
    found = std::move(reason);
  }
  return found;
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
  return reason;
}

}  // namespace outflank::causes
