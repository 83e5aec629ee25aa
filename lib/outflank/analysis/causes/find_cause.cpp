#include "outflank/analysis/causes/find_cause.hpp"

#include <array>
#include <span>
#include <tuple>

#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {
namespace {

// What is forced comes first, then single moves and regions, and mobility last. Otherwise the rules
// that readers have found right most often come before the others.
// clang-format off
constexpr auto midgame_rules = std::to_array<Rule*>({
    wipe_out, allowed_trap, lost_corner, missed_corner, risked_corner, allowed_tactic, missed_tactic,
    transposition, same_reply, one_good_reply, very_loud_move, good_replies, move_taken_away,
    lost_mobility, late_move, own_move_lost, most_good_replies, missed_answer, loud_move,
    spent_move, decisive_reply});
constexpr auto ending_rules = std::to_array<Rule*>({
    wipe_out, allowed_trap, lost_corner, missed_corner, swindle, allowed_tactic, wrong_order,
    missed_tactic, extra_move, lost_mobility, same_reply, one_good_reply, lost_last_move,
    good_replies, move_taken_away, late_move, early_corner, most_good_replies, missed_answer,
    bare_reply, decisive_reply, unanswered_reply, transposition, own_move_lost, lost_region,
    spent_move, lost_edge, lost_parity, count});
constexpr auto anti_rules = std::to_array<Rule*>({own_wipe_out, burdensome_corner, lost_edge, count});
// clang-format on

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

/// Finds something to say for the better move, where the rule has spoken only against the other.
void complete_remedy(const Case& facts, Reason& reason) {
  const bool is_counted =
      reason.kind == Concept::counting || (!reason.motif && reason.kind == Concept::parity);
  if (!reason.remedy.empty() || reason.haul || is_counted) return;
  const bool is_about_reply = !reason.evidence.empty() && reason.evidence.front().lead.size() == 1;
  reason.remedy = facts.with_merits(
      is_about_reply ? facts.prevention({reason.evidence.front().move}) : std::nullopt);
  if (reason.remedy.empty() && facts.postponement())
    reason.remedy = facts.with_merits(detect(Idea::takes_square, {facts.best, 0}));
  if (reason.remedy.empty()) add(reason.remedy, facts.saving());
}

/// A corner that is won because the other side runs out of moves is told by that.
void tell_shortage(std::vector<Motif>& motifs, const std::optional<Motif>& shortage) {
  const auto won = std::ranges::find_if(motifs, [&](const Motif& each) {
    return shortage && (each.idea == Idea::forces_corner || each.idea == Idea::gets_corner) &&
           each.squares == shortage->squares;
  });
  if (won != motifs.end()) *won = *shortage;
}

/// A reader who sees the better move give up a corner has to be told that this is meant. It goes
/// without saying if the played move loses that corner too, and no later.
void mention_price(const Case& facts, Reason& reason) {
  const auto price = detect(Idea::opens_corner, {facts.best, 0});
  if (!price) return;
  const Square corner = price->squares.front();
  const std::optional<int> paid = facts.best.gains(facts.opponent, corner);
  const std::optional<int> lost = facts.played.gains(facts.opponent, corner);
  if (!paid || *paid > soon || (lost && (*paid > 1 || *lost <= soon))) return;
  if (reason.remedy.size() > 1 && reason.remedy.back().lead.empty()) reason.remedy.pop_back();
  add(reason.remedy, price);
}

/// Leaves out what only adds to the words. Beside a square that the better move keeps closed, it is
/// no further reason that it flips few discs; nor does a tactic or a spare move need the size of
/// its stake.
void drop_filler(Reason& reason) {
  const auto is_slight = [](const Motif& each) {
    return each.idea == Idea::frontier || each.idea == Idea::nearly_quiet ||
           each.idea == Idea::cuts_centre;
  };
  const bool has_tactic = !reason.evidence.empty() && is_tactic(reason.evidence.front());
  if (reason.remedy.size() > 1 && is_slight(reason.remedy.back()) && !reason.evidence.empty() &&
      reason.remedy.back().lead.empty() &&
      (has_tactic || reason.remedy.front().idea != Idea::takes_square))
    reason.remedy.pop_back();
  // What is said of a square as the opponent's reply need not be said again of the better move.
  const auto is_said = [&](const Motif& merit) {
    return std::ranges::any_of(reason.evidence, [&](const Motif& each) {
      return std::tie(each.idea, each.move, each.discs) ==
             std::tie(merit.idea, merit.move, merit.discs);
    });
  };
  if (!reason.remedy.empty())
    reason.remedy.erase(std::remove_if(reason.remedy.begin() + 1, reason.remedy.end(), is_said),
                        reason.remedy.end());
  if (!reason.stake || reason.stake->is_only_safe_move) return;
  if (reason.kind == Concept::free_move ||
      (has_tactic && reason.evidence.front().move == reason.stake->reply))
    reason.stake.reset();
}

/// In a solved ending, a reason that shows nothing won or lost is followed by the count.
void add_count(const Case& facts, Reason& reason) {
  const auto shows_gain = [](const Motif& each) {
    return !each.lead.empty() || is_tactic(each) || each.idea == Idea::keeps_discs;
  };
  const bool is_access = reason.kind == Concept::access || reason.kind == Concept::key_square;
  if (facts.is_complete() && is_access && reason.tallies.empty() && reason.evidence.empty() &&
      std::ranges::none_of(reason.remedy, shows_gain))
    reason.tallies = final_count(facts);
}

/// Makes whatever reason a rule has found into a whole account.
void finish(const Case& facts, Reason& reason) {
  if (reason.kind) complete_remedy(facts, reason);
  tell_shortage(reason.evidence, facts.own_shortage);
  tell_shortage(reason.remedy, facts.opposing_shortage);
  mention_lost_corner(facts, reason);
  drop_filler(reason);
  add_count(facts, reason);
  if (reason.kind) mention_price(facts, reason);
}

}  // namespace

Reason find_cause(const Survey& survey) {
  const Case facts(survey);
  const bool is_anti = facts.before().rules().goal == Goal::fewest_discs;
  Reason reason;
  if (facts.before().is_placing()) return count(facts).value_or(reason);
  std::span<Rule* const> rules = midgame_rules;
  if (facts.is_complete()) rules = ending_rules;
  if (is_anti) rules = anti_rules;
  for (Rule* const rule : rules) {
    if (Blamed found = rule(facts)) {
      reason = std::move(*found);
      break;
    }
  }
  if (is_anti) return reason;
  finish(facts, reason);
  return reason;
}

}  // namespace outflank::causes
