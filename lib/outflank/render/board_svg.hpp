#pragma once

// Diagrams for print, in black and white, as whole SVG files.

#include <optional>
#include <string>

#include "outflank/records/replay.hpp"

namespace outflank::render {

std::string position_svg(const Position& position, std::optional<Square> last_move = {});

/// A score sheet: the start, and each of the first `moves` as a numbered disc of the side that
/// played it.
std::string numbered_game_svg(const Replay& game, int moves);

}  // namespace outflank::render
