#pragma once

// Whom --player means.

#include "cli/console.hpp"
#include "outflank/records/fields/names.hpp"

namespace outflank::cli {

using outflank::find_player;

/// Finds the player among the games of the input that `others` accepts, which are looked through
/// for that before they are read. It also throws if the player never had the side that is `wanted`.
PlayerChoice find_player(Console& console, PlayerChoice wanted, const GameFilter& others = {});

}  // namespace outflank::cli
