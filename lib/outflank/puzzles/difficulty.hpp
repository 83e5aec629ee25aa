#pragma once

// How hard a puzzle is: the chance, in percent, that a tournament player goes wrong in it.

#include <array>
#include <string_view>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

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
