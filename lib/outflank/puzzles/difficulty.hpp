#pragma once

// How hard a puzzle is: the chance that a player goes wrong in it.

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "outflank/human/choice.hpp"
#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

/// Of a `chance`, which is first kept a little away from 0 and 1.
double log_odds(double chance);
double chance_of(double log_odds);

struct FirstLook {
  double difficulty;  ///< The chance in percent that a tournament player misses the solution.
  Square temptation;  ///< The wrong move that is likeliest to be picked.
};
/// Needs the task and the solution of `puzzle`. Its source is not used, so that a position is as
/// hard wherever it came from.
FirstLook rate(const Puzzle& puzzle, Solver& solver);

/// All the turns of a puzzle's line at which a pupil can go wrong. Making it takes about a
/// millisecond; asking it is quick.
class Pitfalls {
public:
  Pitfalls(const Puzzle& puzzle, Solver& solver);

  /// The chance that a player with this rating of human/rating.hpp goes wrong at any of them.
  double miss_chance(int rating) const;
  /// The same in percent, with one decimal.
  double difficulty(int rating) const;

private:
  struct Turn {
    human::Choice choice;
    SquareSet offered;
    SquareSet right;
  };

  Task task_;
  std::vector<Turn> turns_;
};

/// Gives each puzzle its `pupil_difficulty`.
void rate_for_pupil(std::span<Puzzle> puzzles, int rating, Solver& solver);

/// Difficulties are percentages. A band reaches up to, but not including, the next.
struct Band {
  std::string_view name;
  int from;
};
inline constexpr std::array<Band, 4> bands = {
    {{"easy", 0}, {"medium", 10}, {"hard", 25}, {"expert", 50}}};
std::string_view band_of(double difficulty);

}  // namespace outflank
