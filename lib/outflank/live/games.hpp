#pragma once

// The list of games, and the ways in and out of the collection. A search is the fields "player",
// "event", "opening", "since", "until" and "source".

#include "outflank/live/call.hpp"

namespace outflank::live {

/// A page of the games that fit the search, after the first "skipped", and their "total".
Json list(const Call& call);
/// Removes the "game", or without one all unchanged ones that fit the search, if they are still so
/// many in "total".
Json remove(const Call& call);
/// The "text" in PGN of the "game", or of all that fit the search.
Json export_games(const Call& call);

/// What has become of some games that were opened together.
struct Opened {
  std::vector<GameId> games;
  std::vector<GameId> added;  ///< Those that are new to the collection.
  std::string source;         ///< By which a search finds them.
  std::vector<std::string> messages;

  Json view() const;
};
/// A game with an illegal move is added as far as it is legal. One whose names could not be decoded
/// is held back. Throws, and adds none, if there are more than `max_opened_games`.
Opened open_games(Language say, Collection& collection, GameReader& reader,
                  const std::atomic<bool>* stop = nullptr);

/// Opens the "files", each of which has a "name" and a "size", with the "rules", the "encoding" and
/// the "layout". The view also names the "doubts" that a choice of the last two would settle. Games
/// that an earlier choice added are named in "replaces", and go unless they have been changed.
Json open_files(const Call& call);

/// Adds the game at that "place" among the index's examples for the "moves", and gives the "game"
/// and the "number" of its moves that lead there.
Json open_example(const Call& call);

}  // namespace outflank::live
