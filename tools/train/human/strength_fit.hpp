#pragma once

#include <vector>

#include "outflank/human/network.hpp"
#include "train/human/human_games.hpp"

namespace outflank::train {

/// Weighs the signs of strength so that they give a player's rating without bias. It goes by the
/// games that have ratings of their own, or if there are too few, by the last of the others.
human::StrengthScale fit_strength(const std::vector<PlayedGame>& games, const human::Model& model);

}  // namespace outflank::train
