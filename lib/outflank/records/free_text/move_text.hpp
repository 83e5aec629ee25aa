#pragma once

// From the tokens that are played to the moves of a game, with its comments and variations.

#include "outflank/records/free_text/tokens.hpp"

namespace outflank {

/// Adds what `tokens` hold, which stand on that `line`. A fault goes into the record.
void add_tokens(const Tokens& tokens, std::optional<int> line, Record& record);

/// Adds the moves in `text`, with any board before them. Throws `ReadError` if the text has
/// neither, but is not blank.
void set_moves(Record& record, std::string_view text);

}  // namespace outflank
