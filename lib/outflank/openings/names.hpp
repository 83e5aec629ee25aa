#pragma once

#include <optional>
#include <string_view>

#include "outflank/records/replay.hpp"

namespace outflank {

/// The name of the last position of `game` that has one, by whatever moves and in whatever
/// orientation it was reached.
std::optional<std::string_view> opening_name(const Replay& game);

}  // namespace outflank
