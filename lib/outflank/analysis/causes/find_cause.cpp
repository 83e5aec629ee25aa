#include "outflank/analysis/causes/find_cause.hpp"

#include <array>
#include <span>

#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {
namespace {

// What is forced comes first, then single moves and regions, and mobility last. Otherwise the rules
// that readers have found right most often come before the others.
// clang-format off
constexpr auto midgame_rules = std::to_array<Rule*>({
    wipe_out, allowed_trap, lost_corner, missed_corner, risked_corner, allowed_tactic, missed_tactic,
    same_reply, one_good_reply, very_loud_move, good_replies, move_taken_away, lost_mobility,
    most_good_replies, missed_answer, loud_move, own_move_lost, unanswered_reply,
    fewer_safe_moves});
constexpr auto ending_rules = std::to_array<Rule*>({
    wipe_out, allowed_trap, lost_corner, missed_corner, swindle, allowed_tactic, wrong_order,
    missed_tactic, extra_move, lost_mobility, same_reply, one_good_reply, very_loud_move,
    good_replies, lost_last_move, move_taken_away, lost_region, early_corner, most_good_replies,
    missed_answer, bare_reply, lost_edge, lost_parity, own_move_lost, unanswered_reply, count});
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

/// Where the reply wins something that lasts, it is filler that the better move flips few discs.
void drop_filler(Reason& reason) {
  if (reason.remedy.size() > 1 && reason.remedy.back().idea == Idea::frontier &&
      !reason.evidence.empty() && is_tactic(reason.evidence.front()))
    reason.remedy.pop_back();
}

/// Makes whatever reason a rule has found into a whole account.
void finish(const Case& facts, Reason& reason) {
  if (reason.kind) complete_remedy(facts, reason);
  tell_shortage(reason.evidence, facts.own_shortage);
  tell_shortage(reason.remedy, facts.opposing_shortage);
  mention_lost_corner(facts, reason);
  drop_filler(reason);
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
