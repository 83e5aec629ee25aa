#pragma once

// A game's particulars as named texts: PGN's tags, a spreadsheet's columns, the keys of JSON, and
// the "Name: value" lines of a score sheet all go through here.

#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// Lower case, without spaces or punctuation: "Black_Player" becomes "blackplayer".
std::string field_key(std::string_view name);

/// Whether `name` is one of the names, such as "transcript", that people give to the moves.
bool names_the_moves(std::string_view name);
/// Whether `set_field` gives `name` a meaning.
bool is_known_field(std::string_view name);

/// The field that a line such as "Black: Ann" sets.
std::optional<Tag> field_in(std::string_view line);

/// Stores `value` where `name` says, or else among the game's other tags. A result that cannot be
/// understood earns the record a remark; a start or rules that cannot, a `ReadError`.
void set_field(Record& record, std::string_view name, std::string_view value);

/// Sets the moves from text that holds nothing else. Throws `ReadError` if it does.
void set_moves(Game& game, std::string_view text);

/// Everything but the moves, with PGN's names. The first seven are always there, and may be empty.
std::vector<Tag> fields_of(const Game& game);

/// The value of the first of `tags` with that name, trimmed; empty if there is none.
std::string value_of(const std::vector<Tag>& tags, std::string_view name);

/// The first four digits in a row of a date.
std::optional<int> year_in(std::string_view date);

}  // namespace outflank
