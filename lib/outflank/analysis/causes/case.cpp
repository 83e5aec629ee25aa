#include "outflank/analysis/causes/case.hpp"

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/tallies.hpp"

namespace outflank::causes {
namespace {

/// What the reply to the played move wins in a solved ending: the decisive discs, at once or by
/// preparing a later move, or a turn.
std::optional<Motif> gain_of_reply(const Case& facts) {
  for (const Prize& prize : facts.prizes) {
    if (!prize.is_decisive || prize.is_in_best) continue;
    if (prize.ply == 1) return prize.motif;
    if (auto motif = facts.setting_up(prize, 1)) return motif;
  }
  const auto pass = first_shown(Idea::forces_pass, facts.played, facts.opponent, soon);
  return pass && !recurs_in(facts.best, *pass) ? pass : std::nullopt;
}

}  // namespace

Case::Case(const Survey& surveyed)
    : survey(&surveyed), played(surveyed.played.line), best(surveyed.best().line) {
  if (is_complete()) prizes = prizes_of(*this);
}

std::optional<Motif> Case::saving() const {
  const auto spent = detect(Idea::free_move, {played, 0});
  if (!spent || !every_good([&](const ExpectedLine& line) {
        return line.gains(mover, spent->move).has_value();
      }))
    return std::nullopt;
  return detect(Idea::saves_move, Turn(best, 0).about(spent->squares));
}

bool Case::good_moves_answer(Square reply) const {
  const double least = std::clamp(share(), 1.5, 4.0);
  return std::ranges::all_of(
      survey->good, [&](const Branch& each) { return each.replies.cost_of(reply) >= least; });
}

bool Case::loses_on_edges(int swing) const {
  const Rules& rules = before().rules();
  const int lost = motifs::count_edge(played, best, rules.squares() - interior(rules)).swing();
  return 2 * lost >= std::max<double>(share(), swing);
}

bool recurs_in(const ExpectedLine& line, const Motif& motif) {
  if (motif.idea == Idea::forces_pass)
    return first_shown(motif.idea, line, motif.side, static_cast<int>(motif.lead.size()) + 4)
        .has_value();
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

bool is_hollow(const ExpectedLine& line, const Motif& motif) {
  constexpr int most_all_stable = 6;
  if (motif.idea == Idea::stable_discs) return line.before().empty_count() <= most_all_stable;
  const int lost =
      motif.idea != Idea::diagonal
          ? max_squares
          : line.gains(opposite(motif.side), motif.squares.front()).value_or(max_squares);
  return lost <= std::ssize(motif.lead) + soon;
}

std::optional<Stake> Case::stake_in(SquareSet squares) const {
  const Alternatives& replies = survey->played.replies;
  if (replies.costs.empty() || (played.position(1).legal_moves() - squares).empty())
    return std::nullopt;
  Stake stake = {{played.move()}, replies.good() & squares, 0, replies.is_exact};
  stake.discs = replies.stake_in(stake.moves);
  stake.has_no_other_safe_move = motifs::safe_moves(played.position(1)) == stake.moves;
  // A smaller lead of one reply over the others is within the error of an estimate.
  const double least = replies.is_exact ? survey->loss / 2 : std::max(share(), 4.0);
  constexpr int most_told = 3;
  return stake.moves.empty() || stake.moves.size() > most_told || stake.discs < least
             ? std::nullopt
             : std::optional(stake);
}

std::optional<Motif> Case::spoiler() const {
  if (!played.alternates(1)) return std::nullopt;
  const Turn reply = Turn(played, 1).about({best.move()});
  if (auto motif = first_of({Idea::takes_square, Idea::denies_square}, reply)) return motif;
  // Poison counts only if the move would then flip clearly more than it does now.
  const auto poison = detect(Idea::poison, reply);
  const bool harms =
      poison && !is_complete() && (poison->discs - before().flips(best.move())).size() >= 2;
  return harms ? poison : std::nullopt;
}

std::vector<Tally> Case::payoff(Square square) const {
  if (is_complete()) {
    const Rules& rules = before().rules();
    const SquareSet own_edge = motifs::edge_through(square, rules);
    std::vector<Tally> most;
    for (const SquareSet edge : motifs::edges_of(rules)) {
      const Tally tally = motifs::count_edge(played, best, edge);
      const bool is_near =
          own_edge.empty() ? !(around({square}, rules) & edge).empty() : edge == own_edge;
      // A disc that changes hands moves the margin by two.
      if (is_near && 4 * tally.swing() >= survey->loss && loses_on_edges(tally.swing()) &&
          tally.swing() > (most.empty() ? 1 : most.front().swing()))
        most = {tally};
    }
    return most;
  }
  for (const auto& [plies, least_swing] : {std::pair(2, 3), {4, 4}}) {
    const std::optional<Tally> tally = motifs::count_safe_moves(played, best, plies);
    // The count has to look worse for the player, whichever figure the reader goes by.
    if (tally && tally->played.own <= tally->best.own &&
        tally->played.opposing >= tally->best.opposing &&
        tally->swing() >= std::max(least_swing, 3 * (tally->played.own - tally->played.opposing)))
      return {*tally};
  }
  return {};
}

std::vector<Motif> Case::with_merits(std::optional<Motif> remedy) const {
  std::vector<Motif> all = merits({best, 0}, Turn(played, 0));
  // What the player gets after the played move too is no merit of the better one.
  std::erase_if(
      all, [&](const Motif& each) { return recurs_in(played, each) || is_hollow(best, each); });
  const auto few = detect(Idea::frontier, {best, 0});
  if (all.empty() && few && few->discs.size() == 1 && !is_complete() &&
      frontier_count({played, 0}) > 1)
    all = {*few};
  if (!remedy) return all;
  std::erase_if(all, [&](const Motif& each) {
    const Concept kind = concept_of(remedy->idea);
    return concept_of(each.idea) == kind || !remedy->lead.empty() ||
           (is_complete() && !is_tactic(each)) ||
           ((concept_of(each.idea) == Concept::quiet || each.idea == Idea::frontier) &&
            (kind == Concept::corner || kind == Concept::edge));
  });
  if (all.size() > 1) all.pop_back();
  const bool is_about_order = remedy->idea == Idea::takes_square;
  all.insert(all.begin(), std::move(*remedy));
  if (is_about_order) add(all, postponement());
  return all;
}

bool is_tactic(const Motif& motif) {
  const Concept kind = concept_of(motif.idea);
  return kind != Concept::quiet && kind != Concept::frontier && motif.idea != Idea::gains_square &&
         motif.idea != Idea::shuts_out && motif.idea != Idea::threatens_corner;
}

bool Case::is_weighty(const Motif& merit) const {
  // Nearer the end, most moves are quiet.
  constexpr int least_empties = 19;
  return is_tactic(merit) ||
         (concept_of(merit.idea) == Concept::quiet && before().empty_count() >= least_empties);
}

std::vector<Motif> worth_of(const Turn& turn) {
  std::vector<Motif> worth = merits(turn);
  if (!worth.empty() || turn.line == nullptr || !turn.line->alternates(turn.ply + 2)) return worth;
  const Turn next(*turn.line, turn.ply + 2);
  const std::vector<Motif> later = merits(next);
  if (!later.empty()) add(worth, detect(Idea::gains_square, turn.about({next.move})));
  if (!worth.empty()) worth.push_back(later.front());
  return worth;
}

std::vector<Motif> Case::harm_of(const Turn& turn) const {
  std::vector<Motif> worth = worth_of(turn);
  std::erase_if(worth, [&](const Motif& each) {
    return recurs_in(best, each) || is_hollow(played, each) ||
           (each.idea == Idea::stable_discs && 2 * each.discs.size() < survey->loss);
  });
  if (worth.size() == 1 && worth.front().idea == Idea::gains_square) worth.clear();
  if (turn.move != played.square(1) || (!worth.empty() && is_tactic(worth.front()))) return worth;
  if (const auto gain = is_complete() ? gain_of_reply(*this) : std::nullopt) return {*gain};
  if (worth.empty() && !is_complete() && turn.flips().size() == 1)
    add(worth, detect(Idea::frontier, turn));
  return worth;
}

SquareSet first_squares(const ExpectedLine& line, Side side) {
  SquareSet squares;
  for (const Placement move : line.placements(0, std::min(6, line.length()))) {
    if (move.side == side) squares.insert(move.square);
  }
  return squares;
}

}  // namespace outflank::causes
