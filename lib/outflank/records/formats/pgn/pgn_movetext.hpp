#pragma once

// PGN's movetext: moves with their numbers, marks, comments and variations.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/notation/line_builder.hpp"

namespace outflank {

/// Whether `text` starts with a tag, such as `[Event "Club night"]`.
bool starts_tag(std::string_view text);

/// Takes one game's movetext off `text`, which starts on that `line` of its file, and returns the
/// result that closes it, if one does. It also ends before a tag, before prose below a blank line,
/// and where a line starts another game. After a `ReadError`, `text` goes on at the next tag.
std::optional<std::string> take_movetext(std::string_view& text, int line, LineBuilder& moves);

/// Adds what stood in round brackets after a move: a variation, or a comment if it has other words
/// than moves.
void add_variation_or_comment(std::string_view inside, LineBuilder& moves);

}  // namespace outflank
