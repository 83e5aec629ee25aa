#pragma once

// What the heading of games outside the numbered rounds says of them, as "Final" or "Match 3/4".

#include <optional>
#include <string_view>

#include "outflank/tournament/results.hpp"

namespace outflank {

/// Whether games under this heading come after the rounds. PAPP's "Added results" are among them.
bool names_a_play_off(std::string_view heading);

/// Whether it names the final of the whole event, and not a semi-final or that of a category.
bool names_the_final(std::string_view heading);

/// Whether it says that the winners go on to another match.
bool names_a_qualifier(std::string_view heading);

/// Whether it may name a match that decides no place of the event itself, as "Junior final" or
/// "Blitz" does.
bool names_a_side_event(std::string_view heading);

/// A "final round" may be the final, or only the last round.
bool may_be_last_round(std::string_view heading);

/// The number of the round that a heading names. "Round 3 (final)" has one, but "3rd place" none.
std::optional<int> numbered_round(std::string_view heading);

/// Sets `is_play_off`. A stage of some other name is one too if it follows all the numbered rounds;
/// among them it is a fault, and its games count. An event of nothing but play-offs has none, since
/// its standings must come from them. Whatever is only a guess gets a remark.
void mark_play_offs(EventResults& results);

}  // namespace outflank
