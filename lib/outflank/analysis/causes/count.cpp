// The last rule of a solved ending. Where no idea fits, both lines are counted out.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"

namespace outflank::causes {
namespace {

/// The final discs in each quarter of the board. The quarter that holds most of the loss comes
/// first, and among equals one in which the lines part.
std::vector<Tally> count_quarters(const Case& facts) {
  const Rules& rules = facts.before().rules();
  const SquareSet first_moves = {facts.played.move(), facts.best.move()};
  std::vector<Tally> quarters;
  for (const Square corner : rules.corners()) {
    quarters.push_back(
        motifs::count_final(facts.played, facts.best, motifs::quarter_of({corner}, rules)));
  }
  const int sign = rules.goal == Goal::most_discs ? 1 : -1;
  std::ranges::stable_sort(quarters, std::greater(), [&](const Tally& each) {
    return std::pair(sign * each.swing(), (each.area & first_moves).size());
  });
  return quarters;
}

/// The prize with the most of these `discs`, in the line that is named or else in either.
const Prize* prize_for(const Case& facts, SquareSet discs, std::optional<bool> is_in_best = {}) {
  const auto share = [&](const Prize& each) {
    return is_in_best == !each.is_in_best ? 0 : (each.motif.discs & discs).size();
  };
  const auto most = std::ranges::max_element(facts.prizes, {}, share);
  return most != facts.prizes.end() && share(*most) > 0 ? &*most : nullptr;
}

/// Adds the move that wins most of the discs in the `quarter`, and its rival in the other line.
/// It adds nothing if that move comes after `last_ply`.
void add_prizes(const Case& facts, SquareSet quarter, int last_ply, Reason& reason) {
  const Prize* const main = prize_for(facts, quarter);
  if (main == nullptr || main->ply > last_ply) return;
  // Where the first move of its line makes the prize possible, that is the link to the choice.
  add(reason, {facts.setting_up(*main, 0).value_or(main->motif), main->is_in_best});
  const SquareSet contested = main->motif.discs | quarter;
  const Prize* const rival = prize_for(facts, contested, !main->is_in_best);
  if (rival != nullptr && (rival->motif.discs & contested).size() > 1) add(reason, *rival);
}

/// What a player can see from the start of one `line`, and not in the `other`: that the side which
/// does worse in it runs out of safe moves, or else a tactic of the move at that ply.
std::optional<Motif> first_sign(const Case& facts, const ExpectedLine& line, int ply,
                                const ExpectedLine& other) {
  if (!line.alternates(ply) || facts.before().rules().goal != Goal::most_discs) return std::nullopt;
  const Side loser = opposite(line.side(ply));
  auto short_of_moves = first_shown(Idea::runs_out, line, loser, ply + soon);
  if (short_of_moves && !short_of_moves->lead.empty() &&
      !first_shown(Idea::runs_out, other, loser, ply + soon + 1))
    return short_of_moves;
  const std::vector<Motif> worth = facts.worth_of({line, ply});
  if (worth.empty() || !is_tactic(worth.front()) || recurs_in(other, worth.front()))
    return std::nullopt;
  return worth.front();
}

/// How the played move opens a square that the opponent soon uses, and never gets in the best line.
std::optional<Motif> given_square(const Case& facts) {
  SquareSet given;
  for (const Square square : first_squares(facts.played, facts.opponent)) {
    if (facts.best.taker(square) == facts.mover && square != facts.best.move() &&
        !facts.best.position_for(facts.opponent, 1).try_move(square))
      given.insert(square);
  }
  return detect(Idea::opens_square, Turn(facts.played, 0).about(given));
}

/// While there is still a fight for moves, what the two first moves do in it says more than who
/// flips which discs at the end. Returns whether there is anything to say of that.
bool add_fight_for_moves(const Case& facts, Reason& reason) {
  if (facts.is_late() || facts.before().rules().goal != Goal::most_discs) return false;
  const Turn played(facts.played, 0);
  const Turn better(facts.best, 0);
  const std::optional<Motif> given = given_square(facts);
  const std::optional<Motif> quiet = frontier_count(played) >= frontier_count(better) + 2
                                         ? first_of({Idea::quiet, Idea::nearly_quiet}, better)
                                         : std::nullopt;
  add(reason.evidence, given);
  if (given) add(reason.remedy, facts.prevention({given->squares.front()}));
  add(reason.remedy, quiet);
  return given || quiet;
}

}  // namespace

/// It names the quarter that holds most of the loss, and the move of each line that wins those
/// discs.
Blamed count(const Case& facts) {
  if (!facts.is_complete()) return std::nullopt;
  Reason reason = {.kind = Concept::counting, .tallies = count_quarters(facts)};
  const SquareSet quarter = reason.tallies.front().area;
  reason.tallies.insert(reason.tallies.begin(), motifs::count_final(facts.played, facts.best));
  add(reason.evidence, first_sign(facts, facts.played, 1, facts.best));
  add(reason.remedy, first_sign(facts, facts.best, 0, facts.played));
  const bool is_about_moves = add_fight_for_moves(facts, reason);
  add_prizes(facts, quarter, is_about_moves ? foreseeable : max_squares, reason);
  add(reason.remedy, facts.postponement());
  return reason;
}

}  // namespace outflank::causes
