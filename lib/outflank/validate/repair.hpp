#pragma once

#include <string>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// What the score sheet may have been meant to say.
struct Repair {
  Line moves;               ///< All legal.
  std::string description;  ///< As "moves 31 and 33 are exchanged".
  int edits = 0;
  bool fits_result = false;  ///< Nothing in the recorded result is against it.
  /// It fits the result, and no other game that does so is as few edits away.
  bool is_unambiguous = false;
};

/// Whether the game is illegal, or has a recorded score that its moves neither reach nor explain.
bool needs_repair(const Game& game);

/// The likeliest few repairs of one or two edits, best first. They are the same on every run.
std::vector<Repair> find_repairs(const Game& game, Solver& solver);

/// `game` with the moves of `repair`, and a comment that tells of it and keeps the old moves.
Game repaired(Game game, const Repair& repair);

}  // namespace outflank
