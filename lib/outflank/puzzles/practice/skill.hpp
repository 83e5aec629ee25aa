#pragma once

// Keeping a pupil's puzzles neither too easy nor too hard, and on the themes that need work.

#include <array>
#include <deque>
#include <map>
#include <string_view>
#include <vector>

#include "outflank/puzzles/deck.hpp"

namespace outflank {

/// What a pupil's first tries at some puzzles say of the pupil. The model of what people play gives
/// the chance of solving a puzzle at each rating, so every try makes some ratings more credible
/// than others. Later tries count for more, since a pupil improves.
class Skill {
public:
  /// Adds a first try. `puzzle` has to outlive the object, like those that it chooses from.
  void record(const Puzzle& puzzle, bool is_solved);

  /// Of the `candidates`, of which there must be some, the one to set next. The pupil should solve
  /// it three times in four, but a theme that the pupil tends to miss makes up for a worse fit.
  const Puzzle& choose(const std::vector<const Puzzle*>& candidates, Solver& solver);

private:
  static constexpr std::size_t rating_count = 14;
  /// A number for each of some ratings, which are spread evenly over all that there are.
  using ByRating = std::array<double, rating_count>;
  struct Try {
    const Puzzle* puzzle;
    bool is_solved;
  };

  /// Makes sure that each of `puzzles` has its `chances_`.
  void look_at(const std::vector<const Puzzle*>& puzzles, Solver& solver);
  /// How credible each rating is. The numbers add up to 1.
  ByRating belief() const;
  double chance_of_solving(const Puzzle& puzzle, const ByRating& belief) const;
  /// For each main theme, by how much its share of misses exceeds the one in four that is wanted.
  std::map<std::string_view, double> weaknesses() const;

  std::deque<Try> tries_;                      ///< The oldest first.
  std::map<const Puzzle*, ByRating> chances_;  ///< Of solving it.
};

}  // namespace outflank
