#include "outflank/analysis/grade.hpp"

#include <algorithm>

namespace outflank {
namespace {

constexpr Score small_loss = 4;
constexpr Score large_loss = 8;
/// With a lead as large as this, only a huge further gain or loss matters much.
constexpr Score decided = 16;
constexpr Score huge_loss = 20;

}  // namespace

double doubtful_loss(double error) {
  // Two moves of one position share much of their error, so their difference errs less than either.
  return std::max(4.0, 0.8 * error);
}

bool loses_value(const Comparison& comparison) {
  return comparison.exact ? comparison.loss() > 0
                          : comparison.fractional_loss() > doubtful_loss(comparison.error());
}

bool is_large_loss(const Comparison& comparison) {
  return comparison.loss() >= large_loss;
}

Grade grade(const Comparison& comparison) {
  const Score loss = comparison.loss();
  if (!loses_value(comparison)) return loss == 0 ? Grade::best : Grade::good;

  const int fall = static_cast<int>(prospect(comparison.best_valuation)) -
                   static_cast<int>(prospect(comparison.valuation));
  if (fall == 2) return Grade::blunder;
  if (fall == 1 && (comparison.exact || loss >= large_loss)) return Grade::mistake;
  const bool is_decided = comparison.value >= decided || comparison.best_value <= -decided;
  if (loss >= (is_decided ? huge_loss : large_loss)) return Grade::mistake;
  return loss >= (is_decided ? large_loss : small_loss) ? Grade::inaccuracy : Grade::good;
}

}  // namespace outflank
