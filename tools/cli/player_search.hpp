#pragma once

// Whom --player means.

#include <set>
#include <string>

#include "cli/console.hpp"

namespace outflank::cli {

/// The one of `names` that is `words`, or else the only one that has them. Throws
/// std::invalid_argument, with the names that might be meant, if none has them or several do.
std::string find_player(const std::string& words, const std::set<std::string>& names);

/// The same among the games of the input that `others` accepts, which are looked through for that
/// before they are read. It also throws if the player never had the side that is `wanted`.
PlayerChoice find_player(Console& console, PlayerChoice wanted, const GameFilter& others = {});

}  // namespace outflank::cli
