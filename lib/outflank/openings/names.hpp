#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/replay.hpp"

namespace outflank {

/// The name of the last position of `game` that has one, by whatever moves and in whatever
/// orientation it was reached.
std::optional<std::string_view> opening_name(const Replay& game);

struct NamedOpening {
  std::vector<std::string_view> names;  ///< The usual one first.
  Line moves;
};

/// All of them, by family.
const std::vector<NamedOpening>& named_openings();
/// The one called `name`, whatever its case and punctuation; null if there is none.
const NamedOpening* find_opening(std::string_view name);
/// The few names that are most like `name`, the nearest first.
std::vector<std::string> nearest_opening_names(std::string_view name);

}  // namespace outflank
