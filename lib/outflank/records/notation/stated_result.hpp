#pragma once

// Results as records state them, in figures or in words.

#include <optional>
#include <string_view>

#include "outflank/records/game.hpp"

namespace outflank {

/// Disc counts, Black's first ("33-31"), or a winner: "1-0" for Black, "0-1", "1/2-1/2".
std::optional<Result> parse_result(std::string_view word);
/// The same, but not for what is more likely a time, as "0:12" and "14:05" are.
std::optional<Result> parse_score(std::string_view word);

/// The ending that the words of a field such as Termination name, as "resigned" or "time forfeit".
Ending parse_ending(std::string_view text);

/// Whether `text` says that there is no result, as "*" and "adjourned" do.
bool says_undecided(std::string_view text);

/// A whole statement, such as "33-31", "W+4", "White wins 34-30", "Black 40 White 24" or "Ann lost
/// on time", where `game` has the players and the rules. One word of a name will do. It gives
/// nothing unless every word is understood. "*" and the like give a result that says nothing.
std::optional<Result> parse_stated_result(std::string_view text, const Game& game);

/// Adds what `more` says to `result`. Returns false, and changes nothing, if they give different
/// values for the same part.
bool add_statement(Result& result, const Result& more);

}  // namespace outflank
