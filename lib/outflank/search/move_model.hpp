#pragma once

// Play that is less than perfect, on purpose.

#include <map>

#include "outflank/board/random.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// How a fallible player chooses.
struct MoveModel {
  int plies;            ///< That it looks past its own move.
  double temperature;   ///< A move that looks this many discs worse is chosen e times less often.
  double random_share;  ///< The share of moves that are chosen at random.
};

/// The chance of each legal move. There must be one.
std::map<Square, double> move_chances(const Position& position, MoveModel player, Solver& solver);
Square draw_move(const Position& position, MoveModel player, Random& random, Solver& solver);

}  // namespace outflank
