#include "outflank/human/strength.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "outflank/board/shapes.hpp"

namespace outflank::human {
namespace {

constexpr double weak_rating = 1200;
constexpr double strong_rating = 2200;
/// Each side has about so many choices in a whole game.
constexpr double choices_in_a_game = 28;
/// Fewer say nothing that is worth a figure.
constexpr int fewest_choices = 10;

/// What is assumed of a player before any game is seen. It is wide, since children and champions
/// both use the program.
constexpr double usual_rating = 1700;
constexpr double spread_of_players = 500;
/// The part of the error that more games do not remove, as it comes from a player's style and the
/// time control. It is set by judgement.
constexpr double lasting_error = 100;

int to_tens(double number) {
  return 10 * static_cast<int>(std::lround(number / 10));
}

}  // namespace

void Signs::add(const Choice& choice, Square played) {
  const Chances weak = choice.chances(weak_rating);
  double best = choice.glanced_value(played);
  for (const auto& [move, chance] : weak) best = std::max(best, choice.glanced_value(move));
  ++choices_;
  evidence_ += std::log(choice.chances(strong_rating).at(played) / weak.at(played));
  loss_ += best - choice.glanced_value(played);
  lead_ += std::tanh(best / 16);
  imbalance_ += std::tanh(std::abs(best) / 16);
}

std::array<double, sign_count> Signs::measures() const {
  return {evidence_ / choices_, std::log(0.3 + loss_ / choices_), lead_ / choices_,
          imbalance_ / choices_, 1};
}

BySide<Strength> strengths_shown(const Replay& game, int first, Solver& solver) {
  const Position& start = game.positions.front();
  if (has_lone_corner(start.player() | start.opponent(), start.rules())) return {};
  BySide<Signs> signs;
  // The four first moves are all alike.
  for (int index = std::max(first, 1); index < game.length(); ++index) {
    const Position& position = game.positions[index];
    if (is_modelled(position) && position.legal_moves().size() > 1)
      signs[position.side()].add({position, game.move_to(index), solver}, game.moves[index]);
  }
  const auto& weights = Model::built_in().network->strength.weights;
  BySide<Strength> shown;
  for (const Side side : both_sides) {
    if (signs[side].choices() < fewest_choices) continue;
    shown[side] = {
        signs[side].choices() / choices_in_a_game,
        std::inner_product(weights.begin(), weights.end(), signs[side].measures().begin(), 0.0)};
  }
  return shown;
}

Strength& Strength::operator+=(const Strength& more) {
  games += more.games;
  if (games > 0) rating += (more.rating - rating) * more.games / games;
  return *this;
}

std::optional<RatingEstimate> Strength::estimate() const {
  if (games <= 0) return std::nullopt;
  const double in_one_game = Model::built_in().network->strength.error;
  const double lasting = lasting_error * lasting_error;
  const double variance = lasting + std::max(0.0, in_one_game * in_one_game - lasting) / games;
  const double trust = 1 / (1 + variance / (spread_of_players * spread_of_players));
  return RatingEstimate{std::max(0, to_tens(usual_rating + trust * (rating - usual_rating))),
                        to_tens(std::sqrt(trust * variance))};
}

}  // namespace outflank::human
