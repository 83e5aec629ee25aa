#pragma once

#include <optional>
#include <string>

#include "outflank/analysis/report.hpp"
#include "outflank/archive/explorer.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

/// A table of the moves with their notes, a graph, boards at the turning points, and what each side
/// lost. It fits 80 columns. With a `player`, only that side's moves are discussed.
std::string analysis_text(const GameReport& report, std::optional<Side> player, Style style);
/// The same, under the place of the game and where it left the games of an index.
std::string analyzed_game_text(const Record& record, const GameReport& report,
                               std::optional<Side> player,
                               const std::optional<Departure>& departure, Style style);

}  // namespace outflank::render
