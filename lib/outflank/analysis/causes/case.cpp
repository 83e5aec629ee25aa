#include "outflank/analysis/causes/case.hpp"

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/tallies.hpp"

namespace outflank::causes {
namespace {

/// What a move leads to within its next turns, if the `other` line does not: a corner, discs for
/// good, or the last move of its region.
std::optional<Motif> sequel_of(const Case& facts, const Turn& turn, const ExpectedLine& other) {
  for (const Square corner : motifs::empty_corners(turn.after)) {
    auto gained = detect(Idea::gets_corner, turn.about({corner}));
    if (gained && !gained->sequel.empty() && std::ssize(gained->sequel) <= soon + 1 &&
        !recurs_in(other, *gained))
      return gained;
  }
  const auto is_near = [&](const Prize& prize) {
    return prize.is_decisive && prize.motif.side == turn.side() && prize.ply <= foreseeable &&
           prize.is_in_best == (turn.side() == facts.mover);
  };
  for (const Prize& prize : facts.prizes) {
    if (!is_near(prize)) continue;
    if (prize.motif.move == turn.move) return prize.motif;
    if (auto motif = facts.setting_up(prize, turn.ply)) return motif;
  }
  const auto last = detect(Idea::last_in_region, turn);
  const bool is_countable = last && last->area.size() <= 3 && facts.is_complete();
  const Turn rival = Turn(other, 0).about(last ? last->area : SquareSet());
  return is_countable && shows(Idea::last_in_region, rival) == (turn.side() != facts.mover)
             ? last
             : std::nullopt;
}

}  // namespace

Case::Case(const Survey& surveyed)
    : survey(&surveyed), played(surveyed.played.line), best(surveyed.good.front().line) {
  if (is_complete()) prizes = prizes_of(*this);
}

std::optional<Motif> Case::saving() const {
  const bool is_saved = shows(Idea::free_move, {played, 0}) &&
                        most_good([&](const ExpectedLine& line) {
                          return line.taker(played.move()) == mover;
                        });
  return is_saved ? detect(Idea::saves_move, Turn(best, 0).about({played.move()})) : std::nullopt;
}

std::optional<Motif> Case::spoiler(const ExpectedLine& punishment, Square square) const {
  if (!punishment.alternates(1)) return std::nullopt;
  const auto motif = first_of({Idea::takes_square, Idea::denies_square, Idea::poison},
                              Turn(punishment, 1).about({square}));
  // Poison counts only if the move would then flip clearly more than it does now.
  const bool is_mild =
      motif && motif->idea == Idea::poison && (motif->discs - before().flips(square)).size() < (postponement() ? 1 : 2);
  return is_mild ? std::nullopt : motif;
}

std::vector<Motif> Case::worth_of(const Turn& turn) const {
  const bool is_own = turn.side() == mover;
  const ExpectedLine& other = is_own ? played : best;
  std::vector<Motif> worth =
      motifs::merits(turn, turn.ply == 0 ? std::optional(Turn(played, 0)) : std::nullopt);
  std::erase_if(worth, [&](const Motif& each) {
    return (recurs_in(other, each) && (each.idea != Idea::takes_corner || turn.ply != 1)) ||
           is_hollow(is_own ? best : played, each) ||
           (each.idea == Idea::threatens_corner && is_complete()) ||
           (each.idea == Idea::tempo && first_squares(other, each.side).contains(each.move)) ||
           (each.idea == Idea::stable_discs && 2 * each.discs.size() < survey->loss);
  });
  if (std::ranges::none_of(worth, is_tactic)) add(worth, sequel_of(*this, turn, other));
  if (worth.size() < 2 && turn.ply == 1 && std::ranges::count(worth, Idea::shuts_out, &Motif::idea) == 0) {
    const SquareSet wanted = SquareSet{best.move()} - first_squares(played, mover);
    add(worth, detect(Idea::denies_square, turn.about(wanted)));
  }
  if (worth.empty() && turn.line->alternates(turn.ply + 2)) {
    // The move may only prepare the tactic that follows it.
    const Turn next(*turn.line, turn.ply + 2);
    const std::vector<Motif> later = motifs::merits(next);
    const auto gained = detect(Idea::gains_square, turn.about({next.move}));
    if (gained && !later.empty() && is_tactic(later.front()) && !recurs_in(other, later.front()))
      worth = {*gained, later.front()};
  }
  if (worth.empty()) add(worth, detect(Idea::cuts_centre, turn));
  // A move with no other merit may still flip less than the played one, or next to nothing.
  const int exposed = frontier_count({played, 0});
  const bool is_small = turn.flips().size() == 1
                            ? turn.ply > 0 || Turn(played, 0).flips().size() > 1
                            : turn.ply == 0 && exposed > 1 && 2 * frontier_count(turn) <= exposed + 1;
  if (worth.empty() && is_small && !is_late()) add(worth, detect(Idea::frontier, turn));
  return worth;
}

std::optional<Motif> Case::concession(const ExpectedLine& line, int ply) const {
  if (!line.alternates(ply + 1) || motifs::safe_moves(line.position(ply)).size() > 3)
    return std::nullopt;
  const Square opened = line.square(ply + 1);
  if (first_squares(best, opponent).contains(opened) ||
      (before().rules().corners().contains(opened) && best.gains(opponent, opened)))
    return std::nullopt;
  return detect(Idea::opens_square, Turn(line, ply).about({opened}));
}

std::vector<Motif> Case::with_merits(std::optional<Motif> remedy) const {
  std::vector<Motif> all = worth_of({best, 0});
  if (!remedy) return all;
  std::erase_if(all, [&](const Motif& each) {
    return concept_of(each.idea) == concept_of(remedy->idea) || !remedy->lead.empty();
  });
  if (all.size() > 1) all.resize(1, *remedy);
  all.insert(all.begin(), *remedy);
  if (remedy->idea == Idea::takes_square) add(all, postponement());
  return all;
}

std::vector<Tally> Case::payoff(Square square) const {
  const Rules& rules = before().rules();
  std::vector<Tally> most;
  for (const SquareSet edge : motifs::edges_of(rules)) {
    if (!is_complete() || (around({square}, rules) & edge).size() < 2) continue;
    const Tally tally = motifs::count_edge(played, best, edge);
    if (tally.swing() > (most.empty() ? 1 : most.front().swing()) &&
        2 * tally.swing() >= share() && loses_on_edges(tally.swing()))
      most = {tally};
  }
  if (!most.empty() || lead_in_moves(best) < 4) return most;
  for (const int plies : {2, 4}) {
    const auto tally = motifs::count_safe_moves(played, best, plies);
    if (tally && tally->swing() >= 3) return {*tally};
  }
  return {};
}

int Case::lead_in_moves(const ExpectedLine& good) const {
  int lead = 0;
  for (const int plies : {1, 2, 3, 4})
    lead += motifs::count_safe_moves(played, good, plies).value_or(Tally()).swing();
  return lead;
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
      motif.idea == Idea::gets_corner || motif.idea == Idea::corner_exchange)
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

bool is_tactic(const Motif& motif) {
  const Concept kind = concept_of(motif.idea);
  return kind != Concept::quiet && kind != Concept::frontier && kind != Concept::counting &&
         kind != Concept::access && kind != Concept::parity &&
         motif.idea != Idea::threatens_corner;
}

SquareSet first_squares(const ExpectedLine& line, Side side) {
  SquareSet squares;
  for (const Placement move : line.placements(0, std::min(6, line.length()))) {
    if (move.side == side) squares.insert(move.square);
  }
  return squares;
}

}  // namespace outflank::causes
