#include "outflank/analysis/commentary.hpp"

#include <algorithm>
#include <utility>

#include "outflank/analysis/causes/find_cause.hpp"
#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/motifs/detect.hpp"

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

/// What the searches add to a move's comparison. After these, the solver is not asked again.
struct Background {
  std::optional<causes::Survey> survey;  ///< For a move that is to be explained.
  std::optional<Comparison> next_best;   ///< For one that may deserve praise.
};

Background search_background(const MoveReport& move, Solver& solver, int depth) {
  if (!move.comparison) return {};
  if (move.grade >= Grade::inaccuracy)
    return {causes::survey(move.before, *move.comparison, solver, depth)};
  const Budget budget = move.comparison->exact ? Budget() : Budget{depth};
  if (!may_be_only_move(move, solver, depth)) return {};
  return {.next_best = compare_with_next_best(move.before, move.move, budget, solver)};
}

std::string praise_for(const MoveReport& move, const Comparison& next) {
  const Outcome kept = prospect(next.best_valuation);
  if (prospect(next.valuation) == kept || grade(next) < Grade::mistake) return "";
  const ExpectedLine line(move.before, next.best_line);
  const motifs::Turn rival(move.before, next.played_line.front().square());
  return words::praise(move.move, kept, next.exact, motifs::merits({line, 0}, rival));
}

bool are_alike(const Reason& one, const Reason& other) {
  return one.motif && other.motif && one.blame == other.blame && one.tallies.empty() &&
         one.motif->idea == other.motif->idea && one.motif->squares == other.motif->squares;
}

/// Points out each move that misses the same better move as that side's last mistake did.
void tell_once(GameReport& report) {
  const MoveReport* const decider = deciding_move(report);
  BySide<const MoveReport*> last_flagged = {};
  for (MoveReport& move : report.moves) {
    if (!move.explanation) continue;
    const MoveReport* const earlier = std::exchange(last_flagged[move.side()], &move);
    if (earlier == nullptr || !earlier->explanation->cause || &move == decider ||
        move.number - earlier->number > reminder_moves ||
        earlier->comparison->best() != move.comparison->best())
      continue;
    Explanation& again = *move.explanation;
    again.repeats = earlier->explanation->repeats.value_or(earlier->number);
    again.text = words::reminder(mistake_of(move), *again.repeats,
                                 are_alike(again.reason, earlier->explanation->reason));
  }
}

}  // namespace

void add_commentary(GameReport& report, Solver& solver, int depth) {
  if (report.moves.empty()) return;
  std::vector<Background> backgrounds(report.moves.size());
  solver.for_each(report.moves.size(), [&](std::size_t index, Solver& own) {
    backgrounds[index] = search_background(report.moves[index], own, depth);
  });
  for (MoveReport& move : report.moves) {
    const auto& [survey, next_best] = backgrounds.at(move.number - 1);
    if (next_best) move.praise = praise_for(move, *next_best);
    if (!survey || !move.comparison) continue;
    move.explanation =
        explanation_of(mistake_of(move.before, *move.comparison, causes::find_cause(*survey)));
  }
  tell_once(report);
}

}  // namespace outflank
