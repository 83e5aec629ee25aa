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
    std::to_array<Rule*>({wipe_out,          allowed_trap,   lost_corner,
                          missed_corner,     allowed_tactic, swindle,
                          missed_tactic,     lost_region,    extra_move,
                          move_taken_away,   strong_reply,   later_key_square,
                          missed_follow_up,  risked_corner,  opened_frontier,
                          lost_edge,         lesser_reply,   lost_chance,
                          missed_quiet_move, spent_move,     loud_move,
                          lost_mobility,     opened_replies, wrong_order,
                          fewer_safe_moves,  opened_ending,  count});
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

bool Case::loses_on_edges(int swing) const {
  const Rules& rules = before().rules();
  const int total = motifs::count_edge(played, best, rules.squares() - interior(rules)).swing();
  const int lost = rules.goal == Goal::most_discs ? total : -total;
  return 2 * lost >= std::max<double>(share(), std::abs(swing));
}

bool recurs_in(const ExpectedLine& line, const Motif& motif) {
  if (motif.idea == Idea::forces_corner || motif.idea == Idea::threatens_corner ||
      motif.idea == Idea::corner_exchange)
    return line.gains(motif.side, motif.squares.front()).has_value();
  // In a line that stops short, what comes late is no more than a guess.
  const int last_ply = line.is_complete() ? max_squares : 5;
  const std::optional<int> ply = line.ply_of(motif.move);
  if (ply && *ply <= last_ply && line.side(*ply) == motif.side && shows(motif.idea, {line, *ply}))
    return true;
  return motif.idea == Idea::captures_edge && line.is_complete() &&
         (motif.discs - line.end().discs(motif.side)).empty();
}

std::optional<Stake> Case::stake_in(SquareSet squares, int ply) const {
  const Alternatives& replies = ply == 1 ? survey->played.replies : survey->later_replies;
  if (replies.costs.empty() || (played.position(ply).legal_moves() - squares).empty())
    return std::nullopt;
  Stake stake = {played.turns_before(ply), replies.good() & squares, 0, replies.is_exact};
  stake.discs = replies.stake_in(stake.moves);
  stake.has_no_other_safe_move = motifs::safe_moves(played.position(ply)) == stake.moves;
  return stake.moves.empty() ? std::nullopt : std::optional(stake);
}

std::optional<Motif> Case::spoiler() const {
  if (!played.alternates(1)) return std::nullopt;
  const Turn reply = Turn(played, 1).about({best.move()});
  if (auto motif = first_of({Idea::takes_square, Idea::denies_square}, reply)) return motif;
  // Poison counts only if the move would then flip clearly more than it does now.
  const auto poison = detect(Idea::poison, reply);
  const bool harms = poison && (poison->discs - before().flips(best.move())).size() >= 2;
  return harms ? poison : std::nullopt;
}

std::optional<Tally> Case::mobility_payoff() const {
  if (!is_open_play()) return std::nullopt;
  for (const auto& [plies, least_swing] : {std::pair(2, 3), {4, 4}}) {
    std::optional<Tally> tally = motifs::count_safe_moves(played, best, plies);
    // The count has to look worse for the player, whichever figure the reader goes by.
    if (tally && tally->played.own <= tally->best.own &&
        tally->played.opposing >= tally->best.opposing &&
        tally->swing() >= std::max(least_swing, 3 * (tally->played.own - tally->played.opposing)))
      return tally;
  }
  return std::nullopt;
}

std::vector<Tally> Case::payoff(Square square) const {
  const Rules& rules = before().rules();
  if (is_complete()) {
    // A disc that changes hands moves the margin by two.
    const auto bears_out = [&](const Tally& tally) { return 4 * tally.swing() >= survey->loss; };
    const SquareSet own_edge = motifs::edge_through(square, rules);
    std::optional<Tally> most;
    for (const SquareSet edge : motifs::edges_of(rules)) {
      const Tally tally = motifs::count_edge(played, best, edge);
      const bool is_near =
          own_edge.empty() ? !(around({square}, rules) & edge).empty() : edge == own_edge;
      if (is_near && bears_out(tally) && tally.swing() > (most ? most->swing() : 1)) most = tally;
    }
    if (most && loses_on_edges(most->swing())) return {*most};
    for (const Tally& tally : motifs::count_regions(played, best)) {
      const bool changes_hands = !std::ranges::is_permutation(tally.played.moves, tally.best.moves);
      // A far larger swing than the loss is made up elsewhere, and would mislead.
      if (tally.area.contains(square) && changes_hands && bears_out(tally) &&
          tally.swing() <= survey->loss)
        return {tally};
    }
  }
  const std::optional<Tally> safe_moves = mobility_payoff();
  return safe_moves ? std::vector{*safe_moves} : std::vector<Tally>();
}

std::vector<Tally> Case::any_payoff(Square square) const {
  std::vector<Tally> found = payoff(square);
  if (!found.empty() || !is_complete()) return found;
  for (const SquareSet edge : motifs::edges_of(before().rules())) {
    const Tally tally = motifs::count_edge(played, best, edge);
    if (4 * tally.swing() >= survey->loss && loses_on_edges(tally.swing()) &&
        tally.swing() > (found.empty() ? 2 : found.front().swing()))
      found = {tally};
  }
  return found;
}

std::optional<Motif> Case::fewer_frontier_flips() const {
  const auto few = detect(Idea::frontier, {best, 0});
  const bool is_fewer = few && few->discs.size() == 1 && is_open_play() &&
                        motifs::frontier_flips(before(), played.move()).size() > 1;
  return is_fewer ? few : std::nullopt;
}

std::vector<Motif> Case::with_merits(std::optional<Motif> remedy) const {
  std::vector<Motif> all = merits({best, 0}, Turn(played, 0));
  // What the player gets after the played move too is no merit of the better one.
  std::erase_if(all, [&](const Motif& each) { return recurs_in(played, each); });
  if (!remedy) return all;
  std::erase_if(all, [&](const Motif& each) {
    const Concept kind = concept_of(remedy->idea);
    return concept_of(each.idea) == kind || !remedy->lead.empty() ||
           (concept_of(each.idea) == Concept::quiet &&
            (kind == Concept::corner || kind == Concept::edge || !is_open_play()));
  });
  if (all.size() > 1) all.pop_back();
  const bool is_about_order = remedy->idea == Idea::takes_square;
  all.insert(all.begin(), std::move(*remedy));
  if (is_about_order) add(all, postponement(best));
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
