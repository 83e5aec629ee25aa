#include "outflank/analysis/searches/hindsight.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/search/estimator.hpp"

namespace outflank {
namespace {

/// The move of `old`, followed by best play from `next` for as many plies as `old` has.
ValuedLine played_in_hindsight(const Position& before, const Line& old, const Comparison& next) {
  const bool moves_again = before.after(old.front()).must_pass();
  const Line start = moves_again ? Line{old.front(), Move::pass()} : Line{old.front()};
  const Line line = first_plies(joined(start, next.best_line), old.size());
  const Valuation value = moves_again ? next.best_valuation : -next.best_valuation;
  // The comparison stays an estimate, as the other moves are not proved.
  const bool wins_all =
      value.error == 0 && next.best_valuation.estimate == Bounds::widest(before.rules()).upper;
  const double error = wins_all ? 0 : std::max(value.error, least_error);
  return estimated(before.rules(), value.estimate, error, line);
}

}  // namespace

void correct(Finding& finding, const Position& before, const Comparison& next,
             double shared_error) {
  Comparison& comparison = finding.comparison.value();
  const ValuedLine played = played_in_hindsight(before, comparison.played_line, next);
  const double shift = shared_error * (played.valuation.estimate - comparison.valuation.estimate);
  const Bounds possible = Bounds::widest(before.rules());
  ValuedLine best = played;
  if (const auto& old = finding.rival) {
    const ValuedLine rival = estimated(
        before.rules(),
        std::clamp<double>(old->valuation.estimate + shift, possible.lower, possible.upper),
        old->valuation.error * std::sqrt(1 - shared_error * shared_error), old->line);
    const bool is_better = rival.valuation.estimate > played.valuation.estimate;
    if (is_better) best = rival;
    const double error = error_of_greater(best.valuation, (is_better ? played : rival).valuation);
    best.valuation = Valuation::with_error(best.valuation.estimate, error);
  }
  comparison = Comparison::of(played, best);
  for (AssessedMove& choice : finding.choices)
    choice.value.score =
        possible.clamp(choice.value.score + static_cast<Score>(std::lround(shift)));
  finding.reconcile_choices();
}

}  // namespace outflank
