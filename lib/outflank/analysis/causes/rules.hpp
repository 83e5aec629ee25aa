#pragma once

// A rule looks for one kind of reason in a survey. It may return one only if no good move has the
// same defect. To add a rule, write it in the file of its topic and list it in find_cause.cpp.

#include <algorithm>
#include <optional>

#include "outflank/analysis/causes/survey.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/reason.hpp"

namespace outflank::causes {

using motifs::detect;
using motifs::first_of;
using motifs::first_shown;
using motifs::merits;
using motifs::shows;
using motifs::Turn;

/// A survey, with the questions that the rules share.
struct Case {
  explicit Case(const Survey& surveyed)
      : survey(&surveyed), played(surveyed.played.line), best(surveyed.best().line) {}

  const Survey* survey;
  ExpectedLine played;
  ExpectedLine best;
  Side mover = played.mover();
  Side opponent = played.opponent();

  const Position& before() const { return played.before(); }
  bool is_complete() const { return played.is_complete() && best.is_complete(); }
  /// Nearer the end, talk of the frontier and of mobility would only hide a count.
  bool is_open_play() const { return before().empty_count() >= 19; }
  /// So many discs are a fair share of the loss.
  double share() const { return survey->loss / 3; }
  /// Whether `holds` is true of the line of every good move, the better one included.
  bool every_good(const auto& holds) const {
    return std::ranges::all_of(survey->good, [&](const Branch& each) { return holds(each.line); });
  }
  bool no_good_move_shows(Idea idea) const {
    return every_good([&](const ExpectedLine& line) { return !shows(idea, {line, 0}); });
  }
  /// After every good move, the opponent cannot play there, or would lose by it.
  bool good_moves_answer(Square reply) const;

  /// At the end of the game, a fair share of the loss lies on the edges taken together, and at
  /// least half of the `swing` on one of them. Otherwise an edge that is lost was only traded for
  /// another.
  bool loses_on_edges(int swing = 0) const;

  /// How `line` has the played move too, a little later.
  std::optional<Motif> postponement(const ExpectedLine& line) const {
    return detect(Idea::postpones, Turn(line, 0).about({played.move()}));
  }
  bool is_postponed() const { return postponement(best).has_value(); }
  /// What the opponent loses at that ply of the played line by playing none of `squares`. There is
  /// nothing at stake if it has no other move.
  std::optional<Stake> stake_in(SquareSet squares, int ply = 1) const;

  /// How the opponent's reply takes the square of the better move, closes it, or poisons it.
  std::optional<Motif> spoiler() const;
  /// The safe moves after the first exchanges, if they plainly favour the better move.
  std::optional<Tally> mobility_payoff() const;
  /// What the difference comes to: in safe moves, or at the end of the game on the edge or in the
  /// region of `square`. There is none unless it bears the loss out.
  std::vector<Tally> payoff(Square square) const;
  /// The same, or else the edge on which most of the loss ends up, wherever that is.
  std::vector<Tally> any_payoff(Square square) const;
  /// The better move flips one frontier disc only, and the played one flips more.
  std::optional<Motif> fewer_frontier_flips() const;
  /// `remedy`, and then what else speaks for the better move.
  std::vector<Motif> with_merits(std::optional<Motif> remedy = {}) const;
};

/// The other `line` has the same motif for the same side, so that is no difference between them.
bool recurs_in(const ExpectedLine& line, const Motif& motif);

using Blamed = std::optional<Reason>;
using Rule = Blamed(const Case&);

/// A reason of the motif's own kind.
inline Reason blaming(Blame blame, const Motif& motif, std::vector<Motif> evidence = {},
                      std::vector<Motif> remedy = {}, std::vector<Tally> tallies = {}) {
  return {concept_of(motif.idea), blame, motif, std::move(evidence), std::move(remedy),
          std::move(tallies)};
}

inline void add(std::vector<Motif>& motifs, std::optional<Motif> motif) {
  if (motif) motifs.push_back(std::move(*motif));
}

// forced.cpp
Rule wipe_out, lost_corner, missed_corner, risked_corner, allowed_trap, missed_tactic,
    burdensome_corner;
// squares.cpp
Rule allowed_tactic, move_taken_away, strong_reply, missed_follow_up, lesser_reply, lost_chance,
    later_key_square, spent_move, wrong_order;
// balance.cpp
Rule opened_frontier, opened_replies, loud_move, missed_quiet_move, lost_mobility, fewer_safe_moves;
// endings.cpp
Rule swindle, lost_region, extra_move, lost_edge, opened_ending, count;

}  // namespace outflank::causes
