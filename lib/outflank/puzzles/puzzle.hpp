#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/board/range.hpp"
#include "outflank/puzzles/task.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

/// Where a puzzle's position occurred.
struct PuzzleSource {
  std::optional<Origin> origin;  ///< None for a generated position.
  Game game;                     ///< With the moves up to the position.
  std::optional<Square> played;  ///< The move that the game went on with.
};

/// A task in which exactly one of three or more first moves keeps the goal. In an opening, a
/// repertoire may have several.
struct Puzzle {
  Task task;
  Line line;  ///< The solution against the toughest defence.
  /// Best first. Exact, except in a `corner` puzzle that is far from the end of the game, or an
  /// opening.
  std::vector<AssessedMove> moves;
  std::map<Square, Refutation> refutations;  ///< Of every other first move.
  std::vector<std::string> themes;
  double difficulty = 0;  ///< The chance in percent that a tournament player misses it.
  PuzzleSource source;

  const Position& position() const { return task.position; }
  Square solution() const { return line.front().square(); }
  /// Sixteen hexadecimal digits from the position and the kind, which all mirror images share.
  std::string id() const;
};

/// A longer race for a corner takes too long to prove.
inline constexpr int max_corner_moves = 5;

/// What makes a position a puzzle.
struct PuzzleRules {
  std::vector<std::string> kinds = {"win"};  ///< The first that fits is taken.
  bool strict = false;          ///< Only one move keeps the goal at every turn of the line.
  Score margin = 4;             ///< Of a `best` move over the second.
  Range corner_moves = {2, 3};  ///< How many moves a `corner` puzzle may take.
};

/// The puzzle that `position` poses, if any, without a source. It is the same whatever `solver` has
/// searched before.
std::optional<Puzzle> find_puzzle(const Position& position, const PuzzleRules& rules,
                                  Solver& solver);

}  // namespace outflank
