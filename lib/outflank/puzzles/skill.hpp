#pragma once

// Keeping a pupil's puzzles neither too easy nor too hard.

#include "outflank/puzzles/schedule.hpp"

namespace outflank {

/// A running estimate of how hard a puzzle a pupil can solve, in the manner of an Elo rating. It
/// starts at the easiest puzzles, rises with each success and falls with each miss.
class Skill {
public:
  /// Goes through the pupil's record with the puzzles of `deck`, the oldest answers first.
  Skill(const Deck& deck, const Cards& cards);

  void record(const Puzzle& puzzle, bool is_solved);
  /// How far the puzzle is from one that the pupil would solve three times in four.
  double misfit(const Puzzle& puzzle) const;

private:
  double rating_;
};

}  // namespace outflank
