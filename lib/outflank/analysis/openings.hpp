#pragma once

#include <optional>
#include <string_view>

#include "outflank/records/replay.hpp"

namespace outflank {

/// The name of the last position of `game` that has one, by whatever moves and in whatever
/// orientation it was reached.
std::optional<std::string_view> opening_name(const Replay& game);

/// Whether a tag says that the first moves were drawn from the XOT list.
bool is_tagged_xot(const Game& game);
inline constexpr int xot_moves = 8;

}  // namespace outflank
