// The last rule of a solved ending. Where no idea fits, both lines are counted out.

#include "outflank/analysis/causes/key_replies.hpp"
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
void add_prizes(const Case& facts, SquareSet quarter, Reason& reason) {
  const Prize* const main = prize_for(facts, quarter);
  // A few discs that change hands many moves later are nothing that a player could aim for.
  if (main == nullptr || (main->ply > foreseeable && main->motif.discs.size() < 4)) return;
  // Where the first move of its line makes the prize possible, that is the link to the choice.
  add(reason, {facts.setting_up(*main, 0).value_or(main->motif), main->is_in_best});
  const SquareSet contested = main->motif.discs | quarter;
  const Prize* const rival = prize_for(facts, contested, !main->is_in_best);
  if (rival != nullptr && (rival->motif.discs & contested).size() > 1) add(reason, *rival);
}

/// The tactic of the move at that ply of one `line`, if the `other` line lacks it.
std::optional<Motif> first_sign(const Case& facts, const ExpectedLine& line, int ply,
                                const ExpectedLine& other) {
  if (!line.alternates(ply) || facts.before().rules().goal != Goal::most_discs) return std::nullopt;
  const std::vector<Motif> worth = facts.worth_of({line, ply});
  if (worth.empty() || !is_tactic(worth.front()) || recurs_in(other, worth.front()))
    return std::nullopt;
  return worth.front();
}

}  // namespace

std::vector<Tally> final_count(const Case& facts) {
  std::vector<Tally> tallies = count_quarters(facts);
  tallies.insert(tallies.begin(), motifs::count_final(facts.played, facts.best));
  return tallies;
}

/// It names the quarter that holds most of the loss, and the move of each line that wins those
/// discs.
Blamed count(const Case& facts) {
  if (!facts.is_complete()) return std::nullopt;
  Reason reason = {.kind = Concept::counting, .tallies = final_count(facts)};
  const SquareSet quarter = reason.tallies.at(1).area;
  add(reason.evidence, first_sign(facts, facts.played, 1, facts.best));
  add(reason.remedy, first_sign(facts, facts.best, 0, facts.played));
  add_prizes(facts, quarter, reason);
  add(reason.remedy, facts.postponement());
  if (facts.played.alternates(1) && !facts.postponement() && !facts.is_shared({facts.played, 1}))
    reason.stake = stake_in(facts, facts.played.square(1));
  return reason;
}

}  // namespace outflank::causes
