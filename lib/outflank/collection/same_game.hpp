#pragma once

// When two records are of the same game, and what the later one adds.

#include <optional>
#include <string>

#include "outflank/collection/collection.hpp"

namespace outflank {

/// Whether it has a result, or was played to the end.
bool has_ended(const Game& game);

/// The same text for all mirror images of a game, and for no other game.
std::string play_of(const Game& game);

/// A record that has a result or a player's name is of a game that was really played, unless
/// it is an unfinished match against the computer.
GameState state_of(const Game& game);

/// The stored game of which `game` is another record. That has the same moves in some orientation,
/// and no other players, date or round. Or both name the same two players, and one record stops
/// short of the other without a result, or was cut at an illegal move. When in doubt there is none,
/// as a game that is stored twice does less harm than one that is lost.
std::optional<GameId> find_same(const Collection& collection, const Game& game);

/// Gives `stored` the moves, details, notes and variations that only `other` has. If that goes
/// further by other moves, the stored ones become a variation.
void complete(StoredGame& stored, Game other);

/// Whether `other` has on one side the only player whom `game` names on the other.
bool have_sides_exchanged(const Game& game, const Game& other);

}  // namespace outflank
