#pragma once

#include <vector>

#include "outflank/search/solver.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

/// With more squares left, too many endings reach any one score.
inline constexpr int most_completed_empties = 8;

/// The likeliest few endings that take a legal game, which stops a few moves short, to its recorded
/// result. Best first.
std::vector<Repair> find_completions(const Game& game, Solver& solver);

}  // namespace outflank
