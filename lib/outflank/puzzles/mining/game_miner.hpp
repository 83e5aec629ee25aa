#pragma once

#include <optional>
#include <vector>

#include "outflank/batch/stored_result.hpp"
#include "outflank/puzzles/mine.hpp"

namespace outflank {

/// From more empties than this, proving one puzzle takes many minutes.
inline constexpr int most_provable_empties = 28;

/// Finds the puzzles of one legal game. The arguments must outlive it.
class GameMiner {
public:
  GameMiner(const Game& game, const Replay& played, const MiningOptions& options)
      : game_(game), played_(played), options_(options) {}

  /// In the order of play, and without their origin. Some may yet be refused by the filter.
  Deck mine(Solver& solver, CheckpointEntry& entry);
  /// The last condition on which a position was tried.
  PuzzleCondition furthest() const { return furthest_; }

private:
  bool meets(PuzzleCondition condition, bool holds);
  Deck puzzles_at(const std::vector<int>& numbers, Solver& solver);
  std::optional<Puzzle> puzzle_at(int number, Solver& solver);

  const Game& game_;
  const Replay& played_;
  const MiningOptions& options_;
  PuzzleCondition furthest_ = PuzzleCondition::input;
};

}  // namespace outflank
