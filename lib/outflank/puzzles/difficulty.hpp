#pragma once

// A model of which move a tournament player picks. Each move has an appeal, which is a weighted sum
// of its traits, and the softmax of the appeals gives each move's chance of being picked. A
// puzzle's difficulty is the chance that the pick is wrong.

#include <array>
#include <string_view>
#include <vector>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

inline constexpr std::size_t appeal_trait_count = 14;
using AppealTraits = std::array<double, appeal_trait_count>;
std::array<std::string_view, appeal_trait_count> appeal_trait_names();

/// For each of `moves`, the scored legal moves of `position`. They are the same in a mirror image.
std::vector<AppealTraits> appeal_traits(const Position& position,
                                        const std::vector<AssessedMove>& moves, Square solution,
                                        Solver& solver);

AppealTraits fitted_appeal_weights();
/// The chance that each move is picked.
std::vector<double> pick_chances(const std::vector<AppealTraits>& moves,
                                 const AppealTraits& weights);

/// Of a `chance`, which is first kept a little away from 0 and 1.
double log_odds(double chance);
double chance_of(double log_odds);

struct Rating {
  double difficulty;
  Square temptation;  ///< The wrong move that is likeliest to be picked.
};
/// Needs the task, the moves and the line of `puzzle`.
Rating rate(const Puzzle& puzzle, Solver& solver);

/// Difficulties are percentages. A band reaches up to, but not including, the next.
struct Band {
  std::string_view name;
  int from;
};
inline constexpr std::array<Band, 4> bands = {
    {{"easy", 0}, {"medium", 10}, {"hard", 25}, {"expert", 50}}};
std::string_view band_of(double difficulty);

}  // namespace outflank
