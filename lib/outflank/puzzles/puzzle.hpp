#pragma once

#include <optional>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// Where a puzzle's position occurred.
struct PuzzleSource {
  std::optional<Origin> origin;  ///< None for a generated position.
  Game game;                     ///< With the moves up to the position.
  std::optional<Square> played;  ///< The move that the game went on with.
};

/// "Play and win": of three or more moves, exactly one wins. Every score is exact.
struct Puzzle {
  Position position;
  Line line;                        ///< Best play to the end; it starts with the solution.
  std::vector<AssessedMove> moves;  ///< Best first.
  PuzzleSource source;

  Square solution() const { return moves.front().square; }
  /// Sixteen hexadecimal digits, which all mirror images of the position share.
  std::string id() const;
};

/// The puzzle that `position` poses, if any, without a source. It is the same whatever `solver` has
/// searched before.
std::optional<Puzzle> find_winning_puzzle(const Position& position, Solver& solver);

}  // namespace outflank
