#pragma once

// A lost game is still played against a person, who may go wrong.

#include <optional>

#include "outflank/analysis/report.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// The move of a lost position after which an opponent of that `rating`, or else a tournament
/// player, is likeliest to throw the win away at once. There is none if no move gives a fair
/// chance, or if the model of human play does not know such positions.
std::optional<PracticalChance> practical_chance(const Position& position, std::optional<int> rating,
                                                Solver& solver, Language language = {});

}  // namespace outflank
