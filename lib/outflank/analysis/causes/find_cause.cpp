#include "outflank/analysis/causes/find_cause.hpp"

#include <array>
#include <span>

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/board/shapes.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// What is forced comes first, then who gets the moves of a region, and mobility last.
constexpr auto usual_rules =
    std::to_array<Rule*>({wipe_out,      allowed_trap,    lost_corner,
                          missed_corner, allowed_tactic,  swindle,
                          missed_tactic, move_taken_away, lost_region,
                          extra_move,    strong_reply,    missed_follow_up,
                          lost_edge,     risked_corner,   opened_frontier,
                          lesser_reply,  lost_chance,     missed_quiet_move,
                          spent_move,    loud_move,       lost_mobility,
                          count});
constexpr auto anti_rules = std::to_array<Rule*>({burdensome_corner, lost_edge, count});

/// A reader who sees the reply take a corner has to find it in the words, whatever the cause.
void mention_lost_corner(const Case& facts, Reason& reason) {
  if (!facts.played.alternates(1)) return;
  const auto taken = detect(Idea::takes_corner, {facts.played, 1});
  if (!taken || facts.best.taker(taken->move) == facts.opponent) return;
  const auto names_it = [&](const Motif& motif) {
    return motif.squares.contains(taken->move) || motif.move == taken->move;
  };
  if (reason.evidence.empty() ? !reason.motif || !reason.motif->squares.contains(taken->move)
                              : !names_it(reason.evidence.front()))
    reason.evidence.insert(reason.evidence.begin(), *taken);
}

}  // namespace

bool Case::good_moves_answer(Square reply) const {
  const double least = std::clamp(share(), 1.5, 4.0);
  return std::ranges::all_of(
      survey->good, [&](const Branch& each) { return each.replies.cost_of(reply) >= least; });
}

bool Case::loses_on_edges() const {
  const Rules& rules = before().rules();
  const int swing = motifs::count_edge(played, best, rules.squares() - interior(rules)).swing();
  return 2 * (rules.goal == Goal::most_discs ? swing : -swing) >= share();
}

std::optional<Motif> Case::spoiler() const {
  if (!played.alternates(1)) return std::nullopt;
  return first_of({Idea::takes_square, Idea::denies_square, Idea::poison},
                  Turn(played, 1).about({best.move()}));
}

std::optional<Motif> Case::eventual_spoiler() const {
  constexpr int last_ply = 5;
  std::optional<Motif> motif = spoiler();
  for (const Idea idea : {Idea::denies_square, Idea::takes_square}) {
    if (!motif && is_open_play() && !played.gains(mover, best.move()))
      motif = first_shown(idea, played, opponent, last_ply, {{best.move()}});
  }
  return motif;
}

std::vector<Tally> Case::payoff(Square square) const {
  // A disc that changes hands moves the margin by two.
  const auto bears_out = [&](const Tally& tally) { return 4 * tally.swing() >= survey->loss; };
  const Rules& rules = before().rules();
  if (is_complete()) {
    const SquareSet own_edge = motifs::edge_through(square, rules);
    std::optional<Tally> most;
    for (const SquareSet edge : motifs::edges_of(rules)) {
      const Tally tally = motifs::count_edge(played, best, edge);
      const bool is_near =
          own_edge.empty() ? !(around({square}, rules) & edge).empty() : edge == own_edge;
      if (is_near && bears_out(tally) && tally.swing() > (most ? most->swing() : 1)) most = tally;
    }
    if (most && loses_on_edges()) return {*most};
    for (const Tally& tally : motifs::count_regions(played, best)) {
      const bool changes_hands = !std::ranges::is_permutation(tally.played.moves, tally.best.moves);
      if (tally.area.contains(square) && changes_hands && bears_out(tally)) return {tally};
    }
  }
  for (const auto& [plies, least_swing] : {std::pair(2, 2), {4, 3}, {6, 4}}) {
    const auto tally = motifs::count_safe_moves(played, best, plies);
    // Where the player is ahead either way, a small difference would not convince.
    if (tally && is_open_play() &&
        tally->swing() >= std::max(least_swing, 2 * (tally->played.own - tally->played.opposing)))
      return {*tally};
  }
  return {};
}

std::vector<Motif> Case::with_merits(std::optional<Motif> remedy) const {
  std::vector<Motif> all = merits({best, 0}, Turn(played, 0));
  if (!remedy) return all;
  std::erase_if(all, [&](const Motif& each) {
    const Concept kind = concept_of(remedy->idea);
    return concept_of(each.idea) == kind || !remedy->lead.empty() ||
           (concept_of(each.idea) == Concept::quiet &&
            (kind == Concept::corner || kind == Concept::edge || !is_open_play()));
  });
  if (all.size() > 1) all.pop_back();
  all.insert(all.begin(), std::move(*remedy));
  return all;
}

Reason find_cause(const Survey& survey) {
  const Case facts(survey);
  const bool is_anti = facts.before().rules().goal == Goal::fewest_discs;
  Reason reason;
  if (facts.before().is_placing()) return count(facts).value_or(reason);
  for (Rule* const rule : is_anti ? std::span<Rule* const>(anti_rules) : usual_rules) {
    if (Blamed found = rule(facts)) {
      reason = std::move(*found);
      break;
    }
  }
  if (!is_anti) mention_lost_corner(facts, reason);
  return reason;
}

}  // namespace outflank::causes
