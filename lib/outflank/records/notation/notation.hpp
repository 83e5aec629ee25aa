#pragma once

// Moves as people write them, shared by the text formats.

#include "outflank/records/game.hpp"
#include "outflank/records/input/limits.hpp"

namespace outflank {

/// One square, or a pass in any of its spellings.
std::optional<Move> parse_move(std::string_view word);
/// Takes one off the start of `text`.
std::optional<Move> take_move(std::string_view& text);
ReadError not_a_move(std::string_view word);
/// Whether a game on 8x8 can open with it.
bool is_first_move(Move move);

/// The reverse of `names`. Throws `ReadError` for a word that is no move.
Line parse_line(std::string_view words);

/// Moves run together, such as "f5d6--c3", or nothing if `word` holds anything else.
std::optional<Line> parse_glued_moves(std::string_view word);

/// WTHOR's coding of a square on the 8x8 board: ten times the row, plus the column.
std::optional<Square> parse_numbered_square(int code);

/// A name as it is kept: trimmed, and empty if it only says that it is not known.
std::string known_text(std::string_view text);

}  // namespace outflank
