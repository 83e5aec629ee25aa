#include "outflank/analysis/causes/case.hpp"

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/tallies.hpp"

namespace outflank::causes {

Case::Case(const Survey& surveyed)
    : survey(&surveyed),
      played(surveyed.played.line),
      best(surveyed.good.front().line),
      own_shortage(shortage_of(mover, surveyed.played, surveyed.good.front())),
      opposing_shortage(shortage_of(opponent, surveyed.good.front(), surveyed.played)) {
  if (is_complete()) prizes = prizes_of(*this);
}

bool Case::is_shared(const Turn& reply) const {
  const bool is_prevented = prevention({reply.move}).has_value();
  return std::ranges::any_of(survey->good, [&](const Branch& good) {
    const Position after = good.line.position_for(opponent, 1);
    return after.try_move(reply.move) && after.flips(reply.move) == reply.flips() &&
           (is_prevented || good.replies.cost_of(reply.move) < 2);
  });
}

std::optional<Motif> Case::fault_at(Square corner) const {
  const Turn move = Turn(played, 0).about({corner});
  for (const Idea square : {Idea::x_square, Idea::c_square}) {
    if (shows(square, move) && !shows(square, {best, 0})) return detect(square, move);
  }
  return detect(Idea::opens_corner, move);
}

bool Case::is_held_anyway(const Motif& merit) const {
  const SquareSet x_square = around(merit.squares, before().rules()) & merit.area;
  return merit.idea == Idea::diagonal && merit.side == opponent &&
         !(best.position(1).discs(opponent) & x_square).empty() &&
         (best.position(1).discs(mover) & merit.area).empty();
}

std::optional<Motif> Case::saving() const {
  const bool is_saved =
      shows(Idea::free_move, {played, 0}) &&
      most_good([&](const ExpectedLine& line) { return line.taker(played.move()) == mover; });
  return is_saved ? detect(Idea::saves_move, Turn(best, 0).about({played.move()})) : std::nullopt;
}

std::optional<Motif> Case::spoiler(const ExpectedLine& punishment, Square square) const {
  if (!punishment.alternates(1)) return std::nullopt;
  const auto motif = first_of({Idea::takes_square, Idea::denies_square, Idea::poison},
                              Turn(punishment, 1).about({square}));
  // Poison counts only if the move would then flip clearly more than it does now.
  const bool is_mild = motif && motif->idea == Idea::poison &&
                       (motif->discs - before().flips(square)).size() < (postponement() ? 1 : 2);
  return is_mild ? std::nullopt : motif;
}

std::vector<Tally> Case::payoff(Square square) const {
  const Rules& rules = before().rules();
  std::vector<Tally> most;
  for (const SquareSet edge : motifs::edges_of(rules)) {
    if (!is_complete() || (around({square}, rules) & edge).size() < 2) continue;
    const Tally tally = motifs::count_edge(played, best, edge);
    if (tally.swing() > (most.empty() ? 1 : most.front().swing()) && 2 * tally.swing() >= share() &&
        loses_on_edges(tally.swing()))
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

bool Case::corner_matters(Square corner) const {
  const auto corner_lead = [&](const ExpectedLine& line) {
    int lead = 0;
    for (const Square each : motifs::empty_corners(before()))
      lead += line.gains(mover, each) ? 1 : line.gains(opponent, each) ? -1 : 0;
    return lead;
  };
  if (!is_complete()) return corner_lead(played) < corner_lead(best);
  SquareSet edges;
  for (const SquareSet edge : motifs::edges_of(before().rules())) {
    if (edge.contains(corner)) edges |= edge;
  }
  return loses_on_edges() && 2 * motifs::count_edge(played, best, edges).swing() >= share();
}

bool Case::loses_on_edges(int swing) const {
  const Rules& rules = before().rules();
  const int lost = motifs::count_edge(played, best, rules.squares() - interior(rules)).swing();
  return 2 * lost >= std::max<double>(share(), swing);
}

SquareSet first_squares(const ExpectedLine& line, Side side) {
  SquareSet squares;
  for (const Placement move : line.placements(0, std::min(6, line.length()))) {
    if (move.side == side) squares.insert(move.square);
  }
  return squares;
}

}  // namespace outflank::causes
