#include "outflank/analysis/commentary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/explain.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/board/sides.hpp"

namespace outflank {
namespace {

/// A move is hard to find if there are so many to choose from, and a search this short picks
/// another.
constexpr int least_choice = 4;
constexpr int glance_depth = 1;
/// A search this deep sorts out the moves that are clearly not the only good one.
constexpr int screening_depth = 8;
constexpr double screening_gap = 3;
/// After more moves than this, the position has changed enough to be explained afresh.
constexpr int reminder_moves = 4;

bool may_be_only_move(const MoveReport& move, Solver& solver, int depth) {
  if (move.grade != Grade::best || move.is_theory || move.mobility() < least_choice ||
      move.comparison->value < 0 || move.before.rules().corners().contains(move.move) ||
      solver.estimate(move.before, glance_depth).move == Move(move.move))
    return false;
  const Budget budget = {std::min(depth, screening_depth)};
  const SearchResult two = solver.search(move.before, {.budget = budget, .best_moves = 2});
  const double next = two.moves.at(1).valuation.estimate;
  return next < screening_gap && two.valuation.estimate - next >= screening_gap / 2;
}

std::string praise_for(const MoveReport& move, Solver& solver, int depth) {
  if (!may_be_only_move(move, solver, depth)) return "";
  const bool is_exact = move.comparison->exact;
  const Comparison next =
      compare_with_next_best(move.before, move.move, is_exact ? Budget() : Budget{depth}, solver);
  const Outcome kept = prospect(next.best_valuation);
  if (prospect(next.valuation) == kept || grade(next) < Grade::mistake) return "";
  const std::string_view feat =
      is_exact
          ? (kept == Outcome::win ? "is the only move that wins" : "is the only move that draws")
          : (kept == Outcome::win ? "seems the only move that keeps the lead"
                                  : "seems the only move that holds the balance");
  const auto merit = causes::merits_of(ExpectedLine(move.before, next.best_line), 0);
  return fmt::format("Well found: {} {}.{}", move.move.name(), feat,
                     merit ? " It " + merit->text + '.' : "");
}

/// Shortens the explanation of a move that misses the same better move as an `earlier` one.
void tell_once(const MoveReport& earlier, MoveReport& move) {
  Explanation& again = *move.explanation;
  again.repeats = earlier.explanation->repeats.value_or(earlier.number);
  const std::string reminder = fmt::format("{} is still the move to play (see move {})",
                                           move.comparison->best().name(), *again.repeats);
  Explanation brief = again;
  const bool is_same = again.idea == earlier.explanation->idea;
  // Without evidence, a new idea is borne out only by what the better move does.
  brief.remedy = is_same || !again.evidence.empty()
                     ? reminder
                     : fmt::format("{} (missed at move {} too)", again.remedy, *again.repeats);
  if (again.evidence == earlier.explanation->evidence && is_same) brief.evidence.clear();
  again.text = again.cause ? brief.sentences() : fmt::format("{}: {}.", again.verdict, reminder);
}

}  // namespace

void add_commentary(GameReport& report, Solver& solver, int depth) {
  if (report.moves.empty()) return;
  solver.for_each(report.moves.size(), [&](std::size_t index, Solver& own) {
    MoveReport& move = report.moves[index];
    if (move.grade >= Grade::inaccuracy) {
      move.explanation = explain_loss(move.before, *move.comparison, own, depth);
    } else {
      move.praise = praise_for(move, own, depth);
    }
  });
  const MoveReport* const decider = deciding_move(report);
  BySide<const MoveReport*> last_flagged = {};
  for (MoveReport& move : report.moves) {
    if (!move.explanation) continue;
    const MoveReport* const earlier = std::exchange(last_flagged[move.side()], &move);
    if (earlier != nullptr && earlier->explanation->cause && &move != decider &&
        move.number - earlier->number <= reminder_moves &&
        earlier->comparison->best() == move.comparison->best())
      tell_once(*earlier, move);
  }
}

}  // namespace outflank
