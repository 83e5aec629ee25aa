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
  /// The place among `waiting`, as `puzzles_for` gives them, of the one to set next. Those that are
  /// due come first, however hard they are. Then it is the one that the pupil is nearest to solving
  /// three times in four.
  std::size_t choose(const std::vector<const Puzzle*>& waiting, const Cards& cards) const;

private:
  double rating_;
};

}  // namespace outflank
