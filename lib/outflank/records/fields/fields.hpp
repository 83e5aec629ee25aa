#pragma once

// A game's particulars as named texts: PGN's tags, a spreadsheet's columns, the keys of JSON, and
// the "Name: value" lines of a score sheet all go through here.

#include "outflank/records/game.hpp"

namespace outflank {

/// Lower case, without spaces or punctuation: "Black_Player" becomes "blackplayer".
std::string field_key(std::string_view name);

/// Whether `name` is one of the names, such as "transcript", that people give to the moves.
bool names_the_moves(std::string_view name);
/// Whether it is such as "Discs", which does not say whose they are.
bool names_the_discs(std::string_view name);
/// The field that `name` stands for, as "black" for "Schwarz"; empty if `set_field` knows none.
std::string_view field_named(std::string_view name);
bool has_field(const std::vector<Tag>& tags, std::string_view field);
/// Whether they have a player or a result, and so are about one game.
bool names_a_game(const std::vector<Tag>& tags);

/// The field that a line such as "Black: Ann" sets.
std::optional<Tag> field_in(std::string_view line);

/// Stores `value` where `name` says, or else among the game's other tags. A result that cannot be
/// understood is kept as `Result::unread`. A start or rules that cannot are a `ReadError`.
void set_field(Record& record, std::string_view name, std::string_view value);

/// The same for all, in an order that suits them. Throws `ReadError` for more than `max_tags`.
void set_fields(Record& record, const std::vector<Tag>& tags);

/// Everything but the moves, with PGN's names. The first seven are always there, and may be empty.
std::vector<Tag> fields_of(const Game& game);

/// What the record says of its result that one score cannot hold, because it was not understood or
/// contradicts itself. A writer has to keep this, or the copy would pass for a sound game.
std::string unstatable_result(const Game& game);

/// The value of the first of `tags` with that name, trimmed; empty if there is none.
std::string value_of(const std::vector<Tag>& tags, std::string_view name);

/// What a copy writes before an `unstatable_result`, where it has no field of its own for that.
inline constexpr std::string_view unread_label = "unread: ";

/// The tag that says how many of the first moves the players were given.
inline constexpr std::string_view assigned_moves_tag = "AssignedMoves";

/// What may stand before the number of a round, in lower case and with spaces between them.
inline constexpr std::string_view words_for_round = "r rd round runde ronde ronda turno";
/// The number of a round that is written as "3", "3.1", "R3" or "Round 3", but not "Final 1".
std::optional<int> round_number(std::string_view written);

}  // namespace outflank
