#include "outflank/analysis/grade.hpp"

namespace outflank {
namespace {

/// An estimate is off by about this much, so a smaller loss or lead proves nothing.
constexpr Score estimate_noise = 4;
constexpr Score large_loss = 8;
/// With a lead as large as this, the size of a further gain or loss hardly matters.
constexpr Score decided = 16;

/// The result that a value promises: -1, 0 or 1. An estimate near zero promises nothing.
int prospect(Score value, bool exact) {
  if (!exact && value > -estimate_noise && value < estimate_noise) return 0;
  return static_cast<int>(outcome_of(value));
}

}  // namespace

Grade grade(const Comparison& comparison) {
  const auto& [value, best, best_value, exact] = comparison;
  const Score loss = comparison.loss();
  if (loss == 0) return Grade::best;
  if (!exact && loss < estimate_noise) return Grade::good;

  const int fall = prospect(best_value, exact) - prospect(value, exact);
  if (fall == 2) return Grade::blunder;
  if (fall == 1 && (exact || loss >= large_loss)) return Grade::mistake;
  const bool is_decided = value >= decided || best_value <= -decided;
  if (loss >= large_loss && !is_decided) return Grade::mistake;
  return loss >= (is_decided ? large_loss : estimate_noise) ? Grade::inaccuracy : Grade::good;
}

}  // namespace outflank
