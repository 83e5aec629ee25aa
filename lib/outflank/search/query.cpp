#include "outflank/search/query.hpp"

#include <cmath>
#include <numbers>

namespace outflank {
namespace {

bool has_network(const Rules& rules) {
  return rules.size == 8;
}

}  // namespace

Budget Budget::quick(const Rules& rules) {
  if (!has_network(rules)) return {4, 14};
  // Under anti, more moves are nearly equal, so both kinds of search take longer.
  return rules.goal == Goal::most_discs ? Budget{12, 20} : Budget{10, 18};
}

Budget Budget::thorough(const Rules& rules) {
  if (!has_network(rules)) return quick(rules);
  return rules.goal == Goal::most_discs ? Budget{18, 22} : Budget{14, 20};
}

Budget Budget::of_depth(int depth, const Rules& rules) {
  const Budget usual = quick(rules);
  const int more = depth - usual.depth.value_or(0);
  return {depth, usual.exact_empties + (more > 0 ? more / 2 : more)};
}

bool Budget::is_out_of_reach(const Position& position) {
  return position.empty_count() > quick(position.rules()).exact_empties + 16 && !position.is_over();
}

Valuation Valuation::with_error(double estimate, double error) {
  if (error == 0) return {estimate, 0, estimate == 0 ? 0.5 : estimate > 0 ? 1 : 0};
  // Large errors are commoner than in a normal distribution, and about as common as in a logistic.
  const double scale = error * std::numbers::sqrt3 / std::numbers::pi;
  const auto chance_above = [&](double score) {
    return 1 / (1 + std::exp((score - estimate) / scale));
  };
  // Scores are even, so all between -1 and 1 stands for a draw.
  return {estimate, error, (chance_above(-1) + chance_above(1)) / 2};
}

Outcome prospect(const Valuation& value) {
  constexpr double sure_chance = 0.9;
  if (value.win_chance >= sure_chance) return Outcome::win;
  return value.win_chance <= 1 - sure_chance ? Outcome::loss : Outcome::draw;
}

Valuation Valuation::within(Bounds proved) const {
  Valuation nearest = with_error(std::clamp<double>(estimate, proved.lower, proved.upper),
                                 std::min(error, (proved.upper - proved.lower) / 2.0));
  nearest.win_chance = std::clamp(nearest.win_chance, exact(proved.lower).win_chance,
                                  exact(proved.upper).win_chance);
  return nearest;
}

double error_of_greater(const Valuation& best, const Valuation& other) {
  const double gap = best.estimate - other.estimate;
  const double spread = std::hypot(best.error, other.error);
  if (spread == 0) return 0;
  const double stays_best = std::erfc(-gap / spread / std::numbers::sqrt2) / 2;
  const double density = std::exp(-std::pow(gap / spread, 2) / 2) / std::sqrt(2 * std::numbers::pi);
  const double variance = best.error * best.error * stays_best +
                          (gap * gap + other.error * other.error) * (1 - stays_best) -
                          gap * spread * density;
  return std::sqrt(std::max(variance, 0.0));  // Rounding may take it below 0.
}

const ValuedLine& line_from(const std::vector<ValuedLine>& moves, Square move) {
  const auto found = std::ranges::find(moves, Move(move),
                                       [](const ValuedLine& each) { return each.line.front(); });
  return moves.at(found - moves.begin());
}

std::vector<AssessedMove> first_moves(const std::vector<ValuedLine>& lines) {
  std::vector<AssessedMove> moves;
  moves.reserve(lines.size());
  for (const ValuedLine& each : lines) moves.push_back({each.move(), each.value});
  return moves;
}

}  // namespace outflank
