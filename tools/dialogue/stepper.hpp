#pragma once

#include <string>

#include "outflank/records/replay.hpp"

namespace outflank::cli {

/// Lets the user step through a game, from the board after `number` moves and under the heading
/// `place`. Returns false if the user has had enough, and true to go on to the next game.
bool step_through(const Replay& played, int number, const std::string& place);

}  // namespace outflank::cli
