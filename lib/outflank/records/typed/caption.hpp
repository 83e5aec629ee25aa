#pragma once

// The players, the occasion and the result, as people type them above or below the moves.

#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// What a line plainly gives, as "Date: 12 March", "Black: Ann, White: Bo", "Round 3", "White
/// resigned" or "Ann Lee 40-24 Bo Ray" do. Black is named first, unless it says otherwise.
std::vector<Tag> caption_in(std::string_view line);

/// Whether `line` has what looks like a count of both sides' discs.
bool has_disc_counts(std::string_view line);

}  // namespace outflank
