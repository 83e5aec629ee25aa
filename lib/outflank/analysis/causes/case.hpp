#pragma once

#include <algorithm>
#include <optional>

#include "outflank/analysis/causes/survey.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {

using motifs::detect;
using motifs::first_of;
using motifs::first_shown;
using motifs::shows;
using motifs::Turn;

/// A move that makes a difference between the two lines, and the discs that it wins.
struct Prize {
  Motif motif;
  bool is_in_best;
  int ply;
  /// It holds half of the loss, and its discs go one way in all good lines, and the other way in
  /// all punishments.
  bool is_decisive;
};

/// A survey, with the questions that the rules share.
struct Case {
  explicit Case(const Survey& surveyed);

  const Survey* survey;
  ExpectedLine played;
  ExpectedLine best;
  Side mover = played.mover();
  Side opponent = played.opponent();
  /// In a solved ending, the moves of both lines that win discs for good which the other line gives
  /// to the other side. The weightiest comes first.
  std::vector<Prize> prizes;
  /// Where the player runs out of good moves in the played line, and the opponent in the best line;
  /// see `shortage_of`.
  std::optional<Motif> own_shortage;
  std::optional<Motif> opposing_shortage;

  const Position& before() const { return played.before(); }
  bool is_complete() const { return played.is_complete() && best.is_complete(); }
  /// In the first quarter of a game, each side has new moves at every turn, so none is a spare one.
  bool is_early() const { return 4 * before().empty_count() > 3 * before().rules().square_count(); }
  /// So near the end, it says little that a move flips few discs.
  bool is_late() const { return before().empty_count() <= 16; }
  /// So many discs are a fair share of the loss.
  double share() const { return survey->loss / 3; }
  /// Whether `holds` is true of the line of every good move, the better one included.
  bool every_good(const auto& holds) const {
    return std::ranges::all_of(survey->good, [&](const Branch& each) { return holds(each.line); });
  }
  /// The same for the better move, and for half of the others. That is enough for what comes of a
  /// move much later, since a lesser line may lose its few discs in the same place.
  bool most_good(const auto& holds) const {
    const auto has_it = [&](const Branch& each) { return holds(each.line); };
    return holds(best) &&
           2 * std::ranges::count_if(survey->good, has_it) >= std::ssize(survey->good);
  }
  bool every_punishment(const auto& holds) const {
    return std::ranges::all_of(survey->punishments, holds);
  }
  bool no_good_move_shows(Idea idea) const {
    return every_good([&](const ExpectedLine& line) { return !shows(idea, {line, 0}); });
  }

  /// A good move has the same defect: it leaves the opponent this reply, with the same flips. If
  /// the better move leaves it too, it also has to be as good as any there.
  bool is_shared(const Turn& reply) const;

  /// How the played move itself gives up `corner`. Its kind of square is no fault if the better
  /// move is of that kind too.
  std::optional<Motif> fault_at(Square corner) const;
  /// The `merit` is control of a diagonal that the opponent has after the better move too.
  bool is_held_anyway(const Motif& merit) const;

  /// How the best line has the played move too, a little later.
  std::optional<Motif> postponement() const {
    return detect(Idea::postpones, Turn(best, 0).about({played.move()}));
  }
  /// The best line has the played move at its very next turn, and the opponent can then play
  /// `square`.
  bool opens_later(Square square) const {
    return best.alternates(3) && best.square(2) == played.move() &&
           best.position(3).try_move(square);
  }
  /// How the better move keeps the played one in hand, if the good lines play it later and the
  /// opponent cannot take it first.
  std::optional<Motif> saving() const;
  /// How the better move takes one of the opponent's `replies` first, closes it, or leaves it
  /// closed.
  std::optional<Motif> prevention(SquareSet replies) const {
    return first_of({Idea::takes_square, Idea::denies_square, Idea::keeps_out},
                    Turn(best, 0).about(replies));
  }
  /// How the reply in a `punishment` takes the player's move to `square`, closes it, or poisons it.
  std::optional<Motif> spoiler(const ExpectedLine& punishment, Square square) const;

  /// What speaks for a move of the opponent after the played move, or of the player in the best
  /// line. What that side gets in the other line too is left out.
  std::vector<Motif> worth_of(const Turn& turn) const;
  /// What the reply in a `punishment` is worth. Unless that is a tactic, it is followed by what the
  /// player then has to concede.
  std::vector<Motif> harm_in(const ExpectedLine& punishment) const;
  /// `remedy`, and then what else speaks for the better move.
  std::vector<Motif> with_merits(std::optional<Motif> remedy = {}) const;
  /// What the difference comes to: on an edge by `square` at the end of the game, or else in safe
  /// moves. There is none unless it bears the loss out.
  std::vector<Tally> payoff(Square square) const;
  /// By how many safe moves a `good` line leads the played one, summed over its first turns.
  int lead_in_moves(const ExpectedLine& good) const;
  /// The corner is not just traded for another, or at the end its edges hold a share of the loss.
  bool corner_matters(Square corner) const;
  /// At the end of the game, a fair share of the loss lies on the edges taken together, and at
  /// least half of the `swing` on one of them. Otherwise an edge that is lost was only traded for
  /// another.
  bool loses_on_edges(int swing = 0) const;
  /// The discs that the move to `square` wins for good, in the best line or the played, if several.
  std::optional<Motif> prize_of(Square square, bool is_in_best) const;
  /// How the move at that ply of the prize's line makes most of it possible.
  std::optional<Motif> setting_up(const Prize& prize, int ply) const;
};

/// The other `line` has the same motif for the same side, so that is no difference between them.
bool recurs_in(const ExpectedLine& line, const Motif& motif);

/// The motif of that `line` sounds like more than it is: control of a diagonal whose corner soon
/// falls anyway, an only safe move that the line has no need of, a tempo that is answered on its
/// edge, a capture by the player that does not last, a trade of corners that is far off, a corner
/// that could be forced but is not taken, or stable discs so near the end that nearly all are.
bool is_hollow(const ExpectedLine& line, const Motif& motif);

/// The motif wins something that lasts, and not only a good move for the moment.
bool is_tactic(const Motif& motif);
/// The squares that `side` takes in the first three exchanges of `line`.
SquareSet first_squares(const ExpectedLine& line, Side side);
inline int frontier_count(const Turn& turn) {
  return motifs::frontier_flips(turn.before, turn.move).size();
}

inline void add(std::vector<Motif>& motifs, std::optional<Motif> motif) {
  if (motif) motifs.push_back(std::move(*motif));
}

/// Where `side` is the first to run out of good moves in one `branch`, if it does better in the
/// `other`: it keeps that corner there, or its opponent runs out first.
std::optional<Motif> shortage_of(Side side, const Branch& branch, const Branch& other);

/// The prizes of a case whose lines both run to the end of the game; see prizes.cpp.
std::vector<Prize> prizes_of(const Case& facts);

}  // namespace outflank::causes
