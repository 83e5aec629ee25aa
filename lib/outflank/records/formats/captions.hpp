#pragma once

// What people type above or below the moves of a game.

#include <optional>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// The field that a line such as "Black: Ann" sets.
std::optional<Tag> field_in(std::string_view line);

/// The players, occasion or result that a line of prose plainly gives, as "Date: 12 March", "Black:
/// Ann, White: Bo" or "Ann Lee vs Bo Ray 40-24" do. Black is named first, unless it says otherwise.
std::vector<Tag> caption_in(std::string_view line);

}  // namespace outflank
