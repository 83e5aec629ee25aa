#pragma once

// How a collection is recognised, and how it holds a game. The rest of it is in collection/.

#include <string>
#include <string_view>

#include "outflank/records/game.hpp"

namespace outflank {

class Database;

/// SQLite's "application_id" of a collection: the letters OFLK.
inline constexpr int collection_mark = 0x4f464c4b;
/// SQLite's "user_version": the schema that is written, and the newest that can be read.
inline constexpr int collection_version = 1;

bool is_sqlite_file(std::string_view head);
/// Throws `KeptFileError` unless it is a collection that this version can read.
void check_is_collection(const Database& database);

/// A game as one JSON text, with all its tags, notes and variations:
///
///     {"start": OBF, "rules": {"size": 8, "anti": false, "free_opening": false},
///      "tags": [[name, value], ...], "moves": "f5 d6",
///      "notes": [{"mark", "glyphs", "value", "comment", "variations": [{"moves", "notes"}]}, ...]}
std::string pack_game(const Game& game);
/// The reverse. Throws `ReadError`.
Game unpack_game(std::string_view text);

}  // namespace outflank
