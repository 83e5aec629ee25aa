#pragma once

// What `Solver::search` takes and gives.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "outflank/search/assessment.hpp"
#include "outflank/search/limits.hpp"

namespace outflank {

/// How much search a position may have. By default, all that its exact score takes.
struct Budget {
  /// Plies for an estimate. A pass is not counted.
  std::optional<int> depth;
  /// With this many empties or fewer, the position is solved, whatever the depth.
  int exact_empties = 0;
  Limits limits;

  /// What takes a moment. Standard 8x8 play has a far quicker search than other rules.
  static Budget quick(const Rules& rules);
  /// What takes a second or two for all the positions of a game.
  static Budget thorough(const Rules& rules);
  /// That depth, and a solve from where that takes about as long.
  static Budget of_depth(int depth, const Rules& rules);

  /// Whether a solve of `position` would usually take hours, or far longer.
  static bool is_out_of_reach(const Position& position);

  /// Whether `position` is to be solved, and not estimated.
  bool solves(const Position& position) const {
    return !depth || position.empty_count() <= std::max(*depth, exact_empties) ||
           position.is_over();
  }
};

/// A score in fractions of a disc, with the doubt that remains.
struct Valuation {
  double estimate = 0;
  double error = 0;         ///< The standard deviation of the estimate; 0 if it is exact.
  double win_chance = 0.5;  ///< Under best play by both sides. A draw counts half.

  static Valuation exact(Score score) { return with_error(score, 0); }
  static Valuation with_error(double estimate, double error);

  /// The nearest valuation that agrees with what has been proved.
  Valuation within(Bounds proved) const;
  Valuation operator-() const { return {0 - estimate, error, 1 - win_chance}; }
};

/// How far the greater of two true scores lies from the estimate of `best`, as a root mean square,
/// if the two errors are normal and independent (Clark, 1961).
double error_of_greater(const Valuation& best, const Valuation& other);

/// The result that a value promises. An estimate that leaves it in doubt counts as a draw.
Outcome prospect(const Valuation& value);

/// A value, and the play that leads to it.
struct ValuedLine {
  Assessment value;  ///< For the side that plays first.
  Valuation valuation;
  /// For an exact score, best play to the end of the game; for an estimate, the expected play;
  /// otherwise a first move that secures the lower bound.
  Line line;

  /// The first move of the line, which must be a square.
  Square move() const { return line.front().square(); }
};

/// Equal estimates keep their order.
inline void sort_best_first(std::vector<ValuedLine>& lines) {
  std::ranges::stable_sort(lines, std::greater(),
                           [](const ValuedLine& each) { return each.valuation.estimate; });
}

/// The first move of each line, with its value.
std::vector<AssessedMove> first_moves(const std::vector<ValuedLine>& lines);

/// The one of `moves` that starts with `move`. Throws std::out_of_range if there is none.
const ValuedLine& line_from(const std::vector<ValuedLine>& moves, Square move);

/// The position's value and line, and those of its moves. Unless the depth is 0 or the game is
/// over, the line has a first move, however soon the limits were reached. The one exception is a
/// proved loss whose margin was not sought.
struct SearchResult : ValuedLine {
  /// The moves that were asked for, best first, and in reading order where they are proved equal;
  /// none if the side to move has to pass. A solved move has a whole line only if it starts `line`
  /// or is one of `Query::required_moves`. When the limits cut a solve short, the best moves that
  /// it has not reached have estimates, and required ones may be missing.
  std::vector<ValuedLine> moves;
  std::optional<int> depth;  ///< That of the estimate, unless a solve was finished.
  bool interrupted = false;  ///< The limits were reached first.
  std::uint64_t nodes = 0;

  const ValuedLine& line_from(Square move) const { return outflank::line_from(moves, move); }
};

struct Query {
  static constexpr int all_moves = max_squares;
  /// Where a proof stops short of the score, a search of this depth estimates the margin.
  static constexpr int margin_depth = 4;

  Budget budget;
  int best_moves = 1;         ///< How many of the best moves need a value; 1 at least.
  SquareSet required_moves;   ///< Moves that need one however bad they are.
  bool outcome_only = false;  ///< A solve stops as soon as win, draw or loss is proved.
  /// An estimate is then the same for all mirror images, whatever was searched before, and on any
  /// number of threads. Otherwise it is quicker: it uses idle threads, and what earlier searches
  /// found.
  bool is_repeatable = true;
  /// Called on the caller's thread, whenever more is known.
  std::function<void(const SearchResult&)> on_progress;
  /// Asked after each depth. If it says yes, the search ends with that result.
  std::function<bool(const SearchResult&)> is_enough;
  /// Moves that an estimate leaves out, unless there are no others. A solve considers all moves.
  SquareSet excluded_moves;

  /// The moves among which an estimate chooses.
  SquareSet candidates(const Position& position) const {
    const SquareSet left = position.legal_moves() - excluded_moves;
    return left.empty() ? position.legal_moves() : left;
  }
};

}  // namespace outflank
