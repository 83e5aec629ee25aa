#include "train/human/strength_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "outflank/human/strength.hpp"

namespace outflank::train {
namespace {

using Measures = std::array<double, human::sign_count>;

constexpr std::ptrdiff_t fewest_rated_games = 50;
constexpr std::size_t most_rated_sides = 4000;

struct RatedSide {
  Measures measures;
  double rating;

  double reading(const Measures& weights) const {
    return std::inner_product(measures.begin(), measures.end(), weights.begin(), 0.0);
  }
};

std::vector<RatedSide> rated_sides(const std::vector<PlayedGame>& games,
                                   const human::Model& model) {
  const bool has_ratings =
      std::ranges::count(games, true, &PlayedGame::has_own_ratings) >= fewest_rated_games;
  std::vector<RatedSide> sides;
  for (auto game = games.rbegin(); game != games.rend() && sides.size() < most_rated_sides;
       ++game) {
    if (has_ratings && !game->has_own_ratings) continue;
    BySide<human::Signs> signs;
    game->for_each_choice([&](const Position& position, std::size_t index, auto glances) {
      signs[position.side()].add({position, {game->moves[index - 1]}, glances, model},
                                 game->moves[index]);
    });
    for (const Side side : both_sides) {
      if (signs[side].choices() > 0) sides.push_back({signs[side].measures(), game->ratings[side]});
    }
  }
  return sides;
}

/// Least squares, by improving one weight at a time.
Measures weights_for(const std::vector<RatedSide>& sides) {
  Measures weights{};
  for (int round = 0; round < 2000; ++round) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      double pull = 0;
      double stiffness = 1e-6;
      for (const RatedSide& side : sides) {
        pull += side.measures[i] * (side.rating - side.reading(weights));
        stiffness += side.measures[i] * side.measures[i];
      }
      weights[i] += pull / stiffness;
    }
  }
  return weights;
}

}  // namespace

human::StrengthScale fit_strength(const std::vector<PlayedGame>& games, const human::Model& model) {
  const std::vector<RatedSide> sides = rated_sides(games, model);
  const Measures weights = weights_for(sides);
  // Least squares draws every reading towards the mean, and a season of games would not undo that.
  Trend trend;
  for (const RatedSide& side : sides) trend.add(side.rating, side.reading(weights));
  human::StrengthScale scale{};
  for (std::size_t i = 0; i < weights.size(); ++i)
    scale.weights[i] = static_cast<float>(weights[i] / trend.slope());
  scale.weights.back() = static_cast<float>(trend.x_at(weights.back()));
  double squares = 0;
  for (const RatedSide& side : sides)
    squares += std::pow(trend.x_at(side.reading(weights)) - side.rating, 2);
  scale.error = static_cast<float>(std::sqrt(squares / trend.count));
  fmt::print(stderr,
             "one game gives a rating with an error of {:.0f}, and a correlation of {:.3f}\n",
             scale.error, std::sqrt(trend.slope()));
  return scale;
}

}  // namespace outflank::train
