#pragma once

// A rule looks for one kind of reason in a survey. It may return one only if no good move has the
// same defect. To add a rule, write it in the file of its topic and list it in find_cause.cpp.

#include "outflank/analysis/causes/case.hpp"

namespace outflank::causes {

using Blamed = std::optional<Reason>;
using Rule = Blamed(const Case&);

/// A reason of the motif's own kind, if there is a motif.
inline Blamed blaming(Blame blame, const std::optional<Motif>& motif,
                      std::vector<Motif> evidence = {}, std::vector<Motif> remedy = {},
                      std::vector<Tally> tallies = {}) {
  if (!motif) return std::nullopt;
  return Reason{concept_of(motif->idea), blame, motif, std::move(evidence), std::move(remedy),
                std::move(tallies)};
}

/// A reason that tells of the motif itself: in the best line if it `is_missed`, or else in the
/// played.
inline Reason missing_or_allowing(bool is_missed, const Motif& motif) {
  if (is_missed) return {concept_of(motif.idea), Blame::misses, motif, {}, {motif}};
  return {concept_of(motif.idea), Blame::allows, motif, {motif}};
}

/// Adds the prize to the evidence or to the remedy, whichever is about its line.
inline void add(Reason& reason, const Prize& prize) {
  (prize.is_in_best ? reason.remedy : reason.evidence).push_back(prize.motif);
}

/// Adds why the player has the move to `answer` after the better move, and not after the played.
void explain_answer(const Case& facts, Square answer, Reason& reason);

/// The player's discs at the end of both lines: in all, and then in each quarter of the board. The
/// quarter that holds most of the loss comes first.
std::vector<Tally> final_count(const Case& facts);

// corners.cpp
Rule lost_corner, missed_corner, early_corner, risked_corner, burdensome_corner;
// tactics.cpp
Rule wipe_out, own_wipe_out, allowed_trap, missed_tactic;
// given_moves.cpp
Rule allowed_tactic, one_good_reply, good_replies, most_good_replies, bare_reply, decisive_reply;
// lost_moves.cpp
Rule move_taken_away, same_reply, missed_answer, unanswered_reply, own_move_lost, spent_move,
    transposition, late_move;
// shortage.cpp
Rule lost_mobility;
// balance.cpp
Rule very_loud_move, loud_move;
// regions.cpp
Rule swindle, lost_last_move, lost_region;
// endings.cpp
Rule extra_move, lost_parity, wrong_order, lost_edge;
// count.cpp
Rule count;

}  // namespace outflank::causes
