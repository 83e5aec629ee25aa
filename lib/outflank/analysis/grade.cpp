#include "outflank/analysis/grade.hpp"

#include <cstdlib>

namespace outflank {
namespace {

/// An estimate is off by about this much, so a smaller loss or lead proves nothing.
constexpr Score estimate_noise = 4;
constexpr Score large_loss = 8;
/// With a lead as large as this, the size of a further gain or loss hardly matters.
constexpr Score decided = 16;

}  // namespace

Outcome prospect(Score value, bool exact) {
  return !exact && std::abs(value) < estimate_noise ? Outcome::draw : outcome_of(value);
}

bool loses_value(const Comparison& comparison) {
  return comparison.loss() >= (comparison.exact ? 1 : estimate_noise);
}

Grade grade(const Comparison& comparison) {
  const Score loss = comparison.loss();
  if (!loses_value(comparison)) return loss == 0 ? Grade::best : Grade::good;

  const int fall = static_cast<int>(prospect(comparison.best_value, comparison.exact)) -
                   static_cast<int>(prospect(comparison.value, comparison.exact));
  if (fall == 2) return Grade::blunder;
  if (fall == 1 && (comparison.exact || loss >= large_loss)) return Grade::mistake;
  const bool is_decided = comparison.value >= decided || comparison.best_value <= -decided;
  if (loss >= large_loss && !is_decided) return Grade::mistake;
  return loss >= (is_decided ? large_loss : estimate_noise) ? Grade::inaccuracy : Grade::good;
}

}  // namespace outflank
