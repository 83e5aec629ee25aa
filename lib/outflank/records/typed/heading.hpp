#pragma once

// The typed lines that tell a round, a date or a variant in words.

#include <optional>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// Whether `word` is such as "Final" or "Semi-final".
bool names_a_stage(std::string_view word);

/// The field of a line that is no more than a round, a date or a variant, as "Second round", "12
/// March" or "Anti-Reversi".
std::optional<Tag> occasion_in(std::string_view line);

/// The date after an event or a place, as in "Club night 12 March" or "Paris, 12 March 2024". An
/// event with a proper name, such as "Spring Open", is given too.
std::vector<Tag> fields_of_heading(std::string_view line);

}  // namespace outflank
