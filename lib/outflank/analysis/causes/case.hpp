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
using motifs::merits;
using motifs::shows;
using motifs::Turn;

/// A tactic that starts later than this ply is too remote to blame on one move.
inline constexpr int soon = 3;
/// A player can follow a forced line this far.
inline constexpr int foreseeable = 7;

/// A move that makes a difference between the two lines, and the discs that it wins.
struct Prize {
  Motif motif;
  bool is_in_best;
  int ply;
  /// It holds half of the loss, and its discs go the same way after all good moves and defences.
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

  const Position& before() const { return played.before(); }
  bool is_complete() const { return played.is_complete() && best.is_complete(); }
  /// Whether a move with this merit needs no tally to show what it is worth.
  bool is_weighty(const Motif& merit) const;
  /// So many discs are a fair share of the loss.
  double share() const { return survey->loss / 3; }
  /// Whether `holds` is true of the line of every good move, the better one included.
  bool every_good(const auto& holds) const {
    return std::ranges::all_of(survey->good, [&](const Branch& each) { return holds(each.line); });
  }
  /// The same for the played line, and for the other defences that are about as good.
  bool every_defence(const auto& holds) const {
    return holds(played) && std::ranges::all_of(survey->defences, holds);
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

  /// How the best line has the played move too, a little later.
  std::optional<Motif> postponement() const {
    return detect(Idea::postpones, Turn(best, 0).about({played.move()}));
  }
  /// What the opponent loses by answering the played move with none of `squares`, if that is a fair
  /// share of the loss. There is nothing at stake if it has no other move.
  std::optional<Stake> stake_in(SquareSet squares) const;

  /// How the better move takes the opponent's `reply` first, closes it, or leaves it closed.
  std::optional<Motif> prevention(Square reply) const {
    return first_of({Idea::takes_square, Idea::denies_square, Idea::keeps_out},
                    Turn(best, 0).about({reply}));
  }
  /// How the opponent's reply takes the square of the better move, closes it, or poisons it.
  std::optional<Motif> spoiler() const;
  /// What speaks for a move of the opponent in the played line, without what it gets in either
  /// line.
  std::vector<Motif> harm_of(const Turn& turn) const;
  /// What the difference comes to: in safe moves, or at the end of the game on an edge by `square`.
  /// There is none unless it bears the loss out.
  std::vector<Tally> payoff(Square square) const;
  /// The weightiest decisive prize that is won by a move on `square`; otherwise null.
  const Prize* prize_at(Square square) const;
  /// The weightiest prize of all, if its discs come to half of the loss; otherwise null.
  const Prize* main_prize() const {
    const int discs = prizes.empty() ? 0 : prizes.front().motif.discs.size();
    return discs > 2 && 4 * discs >= survey->loss ? prizes.data() : nullptr;
  }
  /// How the move at that ply of the prize's line makes most of it possible.
  std::optional<Motif> setting_up(const Prize& prize, int ply) const;
  /// How the better move keeps the played one in hand, if every good move plays it later and the
  /// opponent cannot take it first.
  std::optional<Motif> saving() const;
  /// `remedy`, and then what else speaks for the better move.
  std::vector<Motif> with_merits(std::optional<Motif> remedy = {}) const;
};

/// The other `line` has the same motif for the same side, so that is no difference between them.
bool recurs_in(const ExpectedLine& line, const Motif& motif);

/// The motif of that `line` sounds like more than it is: control of a diagonal whose corner soon
/// falls anyway, or stable discs so near the end that nearly all are.
bool is_hollow(const ExpectedLine& line, const Motif& motif);

/// The motif wins something that lasts, and not only a good move for the moment.
bool is_tactic(const Motif& motif);
/// What speaks for a move in a line: its merits, or else the good move that it prepares.
std::vector<Motif> worth_of(const Turn& turn);
/// The squares that `side` takes in the first three exchanges of `line`.
SquareSet first_squares(const ExpectedLine& line, Side side);
inline int frontier_count(const Turn& turn) {
  return motifs::frontier_flips(turn.before, turn.move).size();
}

inline void add(std::vector<Motif>& motifs, std::optional<Motif> motif) {
  if (motif) motifs.push_back(std::move(*motif));
}

/// The prizes of a case whose lines both run to the end of the game; see prizes.cpp.
std::vector<Prize> prizes_of(const Case& facts);

}  // namespace outflank::causes
