#pragma once

// A candidate is something that a coach might blame for a loss, with a way to test that. To add a
// kind, write its function in the file of its topic, and call it from the last function there.

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "outflank/analysis/expected_line.hpp"
#include "outflank/analysis/report.hpp"

namespace outflank::causes {

/// The move that was played and the better one, each with the play that follows.
struct Contrast {
  Contrast(const Position& before, const Comparison& comparison)
      : played(before, comparison.played_line),
        best(before, comparison.best_line),
        loss(comparison.fractional_loss()),
        mover(name(played.mover())),
        opponent(name(played.opponent())) {}

  ExpectedLine played;
  ExpectedLine best;
  double loss;
  std::string_view mover;
  std::string_view opponent;

  // Only good moves explain anything, however many others are legal. `Examiner::look_around` finds
  // these.
  SquareSet good_replies;          ///< To the played move.
  SquareSet good_replies_to_best;  ///< To the better move.
  SquareSet good_follow_ups;       ///< After the better move and its reply.
  /// What the mover would answer if the reply to the played move came after the better one.
  std::optional<Square> answer;

  const Position& before() const { return played.before(); }
  bool is_complete() const { return played.is_complete() && best.is_complete(); }
  /// In both lines, the sides take turns up to and including that ply.
  bool alternate(int ply) const { return played.alternates(ply) && best.alternates(ply); }
  /// The better line has the played move too, a turn or two later, so its flips are not at fault.
  bool only_postpones() const {
    return best.taker(played.move()) == played.mover() && best.ply_of(played.move()) <= 4;
  }
  /// The opponent soon takes the square of the better move, and the mover gets no second chance.
  bool cedes_better_square() const {
    const int ply = played.ply_of(best.move()).value_or(0);
    return played.alternates(ply) &&
           (ply == 1 || ((ply == 3 || ply == 5) && !played.position(2).try_move(best.move())));
  }
};

/// A change to the position before one ply of a line.
struct Change {
  int ply = 1;
  SquareSet to_mover;     ///< These squares get the mover's colour, empty or not.
  SquareSet to_opponent;  ///< And these the opponent's.
  SquareSet barred;       ///< The side to move may not play here at this turn.
  bool may_pass = false;  ///< The side to move may pass at this turn.
};

/// A test by search: how much of the loss is gone once the two lines are changed so?
struct WhatIf {
  Change played;
  Change best;
};

/// A test by playing both moves out, against several nearly best defences: how many discs of the
/// loss lie in `area`? With a `mishap`, that counts only as far as the mishap follows the played
/// move and not the better one.
struct Playout {
  SquareSet area;
  std::function<bool(const ExpectedLine&)> mishap;
};

using Test = std::variant<WhatIf, Playout>;

/// The words for a cause. None of the parts ends with a full stop.
struct Account {
  std::string idea;      ///< Follows "g2 loses 12 discs: ".
  std::string evidence;  ///< A sentence, or nothing.
  std::string remedy;    ///< Follows the name of the better move, and can be read without the rest.
  Marks marks;
};

/// Of the causes that account for a loss equally well, a player learns most from the first kind.
enum class Rank : std::uint8_t {
  trap,
  corner,
  last_move,
  edge,
  one_move,
  several_moves,
  vague,
  yield
};

/// Whether a cause is harm that the played move does, good that the better move does, or both.
/// Both is for a square that the opponent's best reply takes, and the better line gets for the
/// mover: the searches have then shown already that it is at stake.
enum class Source : std::uint8_t { neither, played, best, both };

struct Candidate {
  Concept kind;
  Rank rank;
  Account account;
  std::vector<Test> tests;  ///< The one that accounts for most counts.
  Source source = Source::neither;
};
using Candidates = std::vector<Candidate>;

void propose_corners(const Contrast& lines, Candidates& found);
void propose_edges(const Contrast& lines, Candidates& found);
void propose_replies(const Contrast& lines, Candidates& found);
void propose_timing(const Contrast& lines, Candidates& found);
void propose_follow_ups(const Contrast& lines, Candidates& found);
void propose_mobility(const Contrast& lines, Candidates& found);
void propose_endings(const Contrast& lines, Candidates& found);
/// These alone hold under any rules, anti-Reversi too.
void propose_yields(const Contrast& lines, Candidates& found);

}  // namespace outflank::causes
