#pragma once

// Studying a "game" of the collection. Each of these gives the study's view: the game with the
// "tree" of its moves as it now is, with whatever other windows have changed. Where there is no
// "game", the first change begins one from the usual start.

#include "outflank/live/call.hpp"

namespace outflank::live {

/// Makes it the game that a new window shows.
void remember_game(Collection& collection, GameId id);

/// Changes nothing. With "latest" in place of a "game", it is the one that was last worked on.
Json study(const Call& call);
/// Begins a study of the "start" under the "rules", unless the collection has one.
Json set_up(const Call& call);

/// Adds the "moves".
Json play_moves(const Call& call);
/// Sets the "text" on the last of the "moves", as `set_comment` does with what was "seen".
Json comment(const Call& call);
/// Sets the "field" "black", "white", "event" or "date" to the "text".
Json set_detail(const Call& call);
Json promote_line(const Call& call);
/// It needs the "revision" that the user has seen.
Json delete_line(const Call& call);
/// The view also has the "restored" moves.
Json undelete_line(const Call& call);

}  // namespace outflank::live
