#pragma once

// The best puzzles of an event.

#include "outflank/analysis/analyze.hpp"
#include "outflank/puzzles/deck.hpp"

namespace outflank {

/// Up to `count` puzzles with their reasons, from easy to hard. They are turning points of the
/// `games`, one of each at most. Those that changed the result come first, and then those that are
/// neither plain nor obscure.
Deck highlights(const std::vector<AnalyzedGame>& games, std::size_t count, Solver& solver,
                Language language = {});

}  // namespace outflank
