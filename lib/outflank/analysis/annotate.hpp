#pragma once

#include "outflank/analysis/report.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

/// `game` with the values, marks, explanations and better lines of `report`, ready to be written.
/// With a `side`, only its moves are discussed.
Game annotated(Game game, const GameReport& report, std::optional<Side> side = {});

}  // namespace outflank
