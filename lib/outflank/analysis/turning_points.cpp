#include "outflank/analysis/turning_points.hpp"

#include <algorithm>
#include <tuple>

#include "outflank/analysis/grade.hpp"
#include "outflank/board/sides.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_turning_points = 3;
constexpr Score hopeless = -12;
/// An estimated loss decides a game only if it is so many times the error of the values.
constexpr double deciding_errors = 2;

std::optional<Side> loser_of(const GameReport& report) {
  const MoveReport& last = report.moves.back();
  if (!last.comparison) return std::nullopt;
  const Outcome outcome = prospect(last.comparison->valuation);
  if (outcome == Outcome::draw) return std::nullopt;
  return outcome == Outcome::loss ? last.side() : opposite(last.side());
}

}  // namespace

const MoveReport* deciding_move(const GameReport& report) {
  if (report.moves.empty() || report.only_move) return nullptr;
  const std::optional<Side> loser = loser_of(report);
  // No move decided a game that the clock or the players gave to the side that stood worse.
  const Outcome on_board = !loser ? Outcome::draw : outcome_of(-sign_of(*loser));
  const bool is_by_record =
      report.is_cut_short() || (!report.end.is_over() && report.black_outcome());
  if (is_by_record && report.black_outcome() != on_board) return nullptr;
  const MoveReport* costliest = nullptr;
  for (auto move = report.moves.rbegin(); move != report.moves.rend(); ++move) {
    if (!move->explanation) continue;
    const Comparison& values = *move->comparison;
    if (values.exact) {
      if (outcome_of(values.value) != outcome_of(values.best_value)) return &*move;
    } else if (move->side() == loser && values.value < 0 && values.best_value > hopeless &&
               values.fractional_loss() >= deciding_errors * values.error()) {
      if (prospect(values.best_valuation) != Outcome::loss) return &*move;
      if (costliest == nullptr || values.loss() >= costliest->comparison->loss())
        costliest = &*move;
    }
  }
  return costliest;
}

std::vector<const MoveReport*> turning_points(const GameReport& report, std::optional<Side> side) {
  const MoveReport* const decider = deciding_move(report);
  std::vector<const MoveReport*> points;
  for (const MoveReport& move : report.moves) {
    if (move.side() == side.value_or(move.side()) &&
        (&move == decider ||
         (move.grade >= Grade::mistake && !(move.explanation && move.explanation->repeats))))
      points.push_back(&move);
  }
  std::ranges::stable_sort(points, std::greater(), [&](const MoveReport* move) {
    return std::tuple(move == decider, *move->grade, move->comparison->loss());
  });
  points.resize(std::min(points.size(), most_turning_points));
  std::ranges::sort(points, {}, &MoveReport::number);
  return points;
}

}  // namespace outflank
