#pragma once

// An earlier version of the page kept its work in the browser's storage.

#include "outflank/live/call.hpp"

namespace outflank::live {

/// Adds the game or the match in the JSON "value" that was stored under that "key", unless it has
/// been taken in before. A list of games has to be sent game by game. The view says if it "is_new".
Json take_in_storage(const Call& call);

}  // namespace outflank::live
