#pragma once

// What a run of games shows of a player's progress.

#include <optional>
#include <span>
#include <vector>

#include "outflank/collection/analyses.hpp"
#include "outflank/words/season.hpp"

namespace outflank {

/// Two groups of fewer games each are not compared.
inline constexpr int least_compared_games = 5;
inline constexpr int most_compared_games = 30;

/// Whether the game's figures can stand beside those of others: it has been reviewed, was played by
/// the standard rules, and was not broken off early.
bool is_comparable(const PupilsGame& game);

/// Sets the latest of the comparable `games` against as many before them: their strength, the discs
/// and the proved wins that were lost, and the commonest causes of mistakes. If the player has not
/// changed, at most one report in twenty calls any of these clear. Empty if there are too few
/// games.
std::vector<words::Change> changes_in(std::span<const PupilsGame> games);

/// Some games in a row.
struct Stretch {
  std::string first_date;  ///< As `iso_date` has them.
  std::string last_date;
  int games = 0;
  human::Strength strength;
  double loss_per_game = 0;
};
/// The comparable `games` in at most twelve stretches of ten or more, the earliest first.
std::vector<Stretch> stretches_of(std::span<const PupilsGame> games);

/// The kind of avoidable mistake that decided most of the latest games, or else cost most in them.
std::optional<words::Habit> main_habit_in(std::span<const PupilsGame> games);

}  // namespace outflank
