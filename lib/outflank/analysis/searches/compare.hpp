#pragma once

// The searches behind an analysis. Without a deadline, their results are the same whatever `solver`
// has searched before.

#include <optional>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/openings/book.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// A position's exact score, and best play from it.
struct BestPlay {
  Score score;
  Line line;

  static BestPlay find(const Position& position, Solver& solver);
};

/// `next` is best play from the position after `move` and any forced pass. Since that gives the
/// move's value, a single null window usually proves that none is better.
Comparison compare_exactly(const Position& before, Square move, const BestPlay& next,
                           Solver& solver);

/// What the searches say of one move.
struct Finding {
  std::optional<Comparison> comparison;
  std::vector<AssessedMove> choices;  ///< Every legal move, best first, if that was asked for.
  /// The best of the moves that were not played, as its search valued it. There is none unless it
  /// was asked for, or for an exact finding or a forced move. A checkpoint does not keep it.
  std::optional<ValuedLine> rival;

  bool is_exact() const { return comparison && comparison->exact; }
  /// Makes the choices agree with the comparison, which comes from a deeper search.
  void reconcile_choices();
};

class ResultArchive;
/// Lists what a checkpoint keeps of a finding.
void archive_parts(ResultArchive& archive, Finding& finding);

/// What a finding is to have besides its comparison.
struct Extras {
  bool choices = false;
  bool rival = false;
};

/// Compares `move` with the best, at one depth, since values from unlike searches would differ by
/// chance. An estimate goes deeper than the budget says while the move may deserve a flag. Returns
/// nothing if the limits are reached.
std::optional<Finding> search_move(const Position& before, Square move, const Budget& budget,
                                   Extras extras, Solver& solver);

/// `compare_exactly` or `search_move`, as the budget allows. It must have no limits.
Comparison compare(const Position& before, Square move, const Budget& budget, Solver& solver);

/// The value of `move` alone, with the play that follows. The budget must have no limits.
ValuedLine value_move(const Position& before, Square move, const Budget& budget, Solver& solver);

/// Compares the best of the other moves, as the one played, with `move`, as the best. There must be
/// another. If that is no worse, the loss is 0.
Comparison compare_with_next_best(const Position& before, Square move, const Budget& budget,
                                  Solver& solver);

/// The same as `search_move` by the values of the `book`, which must have the position.
/// The moves that it lacks are searched within `beside_book`.
std::optional<Finding> look_up_move(const Position& before, Square move, bool all_moves,
                                    const Book& book, const Budget& beside_book, Solver& solver);

/// The best move of the `book` that is neither `move` nor its mirror image, if it has one.
std::optional<ValuedLine> rival_in_book(const Position& before, Square move, const Book& book,
                                        Solver& solver);

}  // namespace outflank
