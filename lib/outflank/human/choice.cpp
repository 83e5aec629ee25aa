#include "outflank/human/choice.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/search/kernels/board.hpp"

namespace outflank::human {
namespace {

/// Below the weakest players that the model has seen, it keeps their tastes and grows less sure of
/// them: all differences of appeal are halved for so many rating points.
constexpr double points_to_halve_appeal = 850;
/// But even a child sees a corner, which gains up to this much appeal as the rest fades.
constexpr double corner_appeal = 3.5;

/// Without a model, a move that looks so many discs worse is played e times less often by a
/// tournament player. That noise doubles for so many rating points less.
constexpr double tournament_noise = 0.4;
constexpr double points_to_double_noise = 260;

}  // namespace

double chance_of(const Chances& chances, SquareSet moves) {
  double total = 0;
  for (const auto& [move, chance] : chances) total += moves.contains(move) ? chance : 0;
  return total;
}

Square likeliest(const Chances& chances) {
  return std::ranges::max_element(chances, {}, &Chances::value_type::second)->first;
}

Square draw_move(const Chances& chances, Random& random) {
  double left = random.fraction();
  for (const auto& [move, chance] : chances) {
    if ((left -= chance) < 0) return move;
  }
  return likeliest(chances);
}

bool is_modelled(const Position& position) {
  return tuned::is_standard(position);
}

Choice::Choice(const Position& position, std::optional<Square> last_move, Solver& solver, Look look)
    : Choice(position, {last_move},
             glance_at(position, solver, is_modelled(position) ? look : Look::hasty),
             Model::built_in()) {}

Choice::Choice(const Position& position, const Circumstances& circumstances,
               std::span<const Glance> glances, const Model& model)
    : moves_(position.legal_moves()), glances_(glances.begin(), glances.end()) {
  if (!is_modelled(position)) return;
  for (const MoveFeatures& move : features_of(position, glances, model.known, circumstances))
    appeals_.push_back(model.network->appeal_of(move));
}

Chances Choice::chances(double rating) const {
  const double seen = std::max<double>(rating, least_seen_rating);
  const double sureness = std::exp2((rating - seen) / points_to_halve_appeal);
  const double noise =
      tournament_noise * std::exp2((tournament_rating - rating) / points_to_double_noise);
  Chances chances;
  for (const Square move : moves_) {
    if (appeals_.empty()) {
      chances[move] = glanced_value(move) / noise;
      continue;
    }
    const auto [base, slope] = appeals_[place_among(moves_, move)];
    chances[move] = std::lerp(Rules().corners().contains(move) ? corner_appeal : 0,
                              base + slope * standard_strength(seen), sureness);
  }
  const double most = chances[likeliest(chances)];
  double total = 0;
  for (auto& [move, chance] : chances) total += chance = std::exp(chance - most);
  for (auto& [move, chance] : chances) chance /= total;
  return chances;
}

Chances Choice::typical_chances() const {
  constexpr std::array spread = {-300, 0, 300};
  Chances mean;
  for (const int offset : spread) {
    for (const auto& [move, chance] : chances(tournament_rating + offset))
      mean[move] += chance / spread.size();
  }
  return mean;
}

double Choice::glanced_value(Square move) const {
  return static_cast<double>(glances_[place_among(moves_, move)].values.back()) / units_per_disc;
}

}  // namespace outflank::human
