// The numbers are fitted to solved positions with 9 to 24 empties, and to far deeper searches of
// earlier ones. tests/benchmarks/judgement checks them.

#include "outflank/search/midgame/estimate_error.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "outflank/board/shapes.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/search/engine.hpp"
#include "outflank/search/estimator.hpp"
#include "outflank/search/midgame/midgame.hpp"

namespace outflank::tuned {
namespace {

/// A search tends to understate a clear lead, by more than the volatility allows for, until the
/// lead nears the greatest score. These factors are for leads of 0, 8, 16 and so on.
constexpr std::array lead_factors = {0.92, 1.12, 1.18, 1.08, 0.98, 0.88, 0.76, 0.7, 0.7, 0.7};

/// Under anti no such tendency shows.
constexpr double anti_factor = 1.04;

/// Under anti, more moves are nearly equal, so pruning more often cuts the best.
constexpr double anti_pruning_factor = 1.2;
/// The network has seen only positions from games. On others it can be wrong by any amount.
constexpr double error_on_scattered_discs = 20;

double factor_for_lead(Goal goal, Value value) {
  if (goal == Goal::fewest_discs) return anti_factor;
  const double place = std::abs(value) / (8.0 * disc);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(lead_factors.at(below), lead_factors.at(below + 1), place - std::floor(place));
}

double usual_error(double volatility, int empties, int depth, int spare_plies) {
  // In the first moves, searches agree with each other better than with the truth.
  if (spare_plies < 0) return std::max(volatility, 1.2) * (0.77 + 4.7 / (4.5 + depth));
  // Every line ends in a solved board, so only the pruning errs. Near the end there is little of
  // it.
  const double pruning = std::clamp((empties - 10) / 9.0, 0.0, 1.0) * std::pow(0.85, spare_plies);
  return 0.9 * volatility * pruning;
}

}  // namespace

double estimate_error(const Position& position, Evaluation found, int depth, int spare_plies) {
  const double volatility = found.volatility / double{disc};
  const int empties = position.empty_count();
  const Rules& rules = position.rules();
  double error = usual_error(volatility, empties, depth, spare_plies) *
                 factor_for_lead(rules.goal, found.value);
  if (spare_plies >= 0 && rules.goal == Goal::fewest_discs) error *= anti_pruning_factor;
  const bool is_strange =
      spare_plies < 0 && are_scattered(position.player() | position.opponent(), rules);
  return std::max(error, is_strange ? error_on_scattered_discs : least_error);
}

double stored_estimate_error(const Position& position, double value, int depth) {
  Evaluation found = portable::evaluate_alone(position.rules().goal, to_board(canonical(position)));
  found.value = static_cast<Value>(std::lround(value * disc));
  return estimate_error(position, found, depth,
                        Midgame::Settings().spare_plies(position.empty_count(), depth));
}

}  // namespace outflank::tuned
