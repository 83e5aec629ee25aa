#pragma once

// Changing a stored game's variations and comments. Each change is made to the game as it is at
// that moment, and says only what is to differ, so that two windows on one game keep each other's
// work. Making a change twice does no more than making it once.

#include <optional>
#include <string>

#include "outflank/collection/collection.hpp"

namespace outflank {

/// Throws std::invalid_argument for an illegal move.
StoredGame add_moves(Collection& collection, GameId id, const Path& path);

/// Sets the comment on the last move of `path`, or with an empty one that on the game. `seen` is
/// the comment that the writer began with. Whatever others have written since is kept.
StoredGame set_comment(Collection& collection, GameId id, const Path& path, const std::string& text,
                       const std::string& seen);

/// The length of that start of `path` which `promote` would move; none if it would change nothing.
std::optional<std::size_t> promotable_length(const StoredGame& stored, const MoveTree& tree,
                                             const Path& path);
/// Puts the innermost variation that `path` is in before its siblings, but never before a move that
/// was really played. A path that finishes an unfinished record becomes the moves that were played.
StoredGame promote(Collection& collection, GameId id, const Path& path);

/// Whether `path` is a start of the moves that were really played, and so cannot be deleted.
bool was_played(const StoredGame& stored, const Path& path);
/// Deletes the last move of `path` and all that follows it. Throws std::invalid_argument if it was
/// played, or if the game no longer has that `revision`, since the user has then not seen it all.
StoredGame delete_moves(Collection& collection, GameId id, const Path& path, std::int64_t revision);
bool has_deletions(const Collection& collection, GameId id);
/// Puts back what was deleted last, and returns the path to it; an empty one if nothing was.
Path undo_deletion(Collection& collection, GameId id);

}  // namespace outflank
