#pragma once

// What the page asks while a game is studied or played. Each takes a game as games.hpp has it, with
// any further fields that are named here, and is about the position at its end.

#include <string>

#include "outflank/archive/index.hpp"
#include "outflank/openings/book.hpp"
#include "server/games.hpp"

namespace outflank::cli {

/// The games in `bytes`, or the opening that they name. `about` has the file's "name", "rules" and
/// "encoding".
std::string read_upload(const Json& about, const std::string& bytes, const std::atomic<bool>& stop);
std::string pgn_of(const Json& request);
/// The same game, with its start and tags filled in.
std::string completed_game(const Json& request);

/// Every legal move's value, by a search of "depth" plies or by a solve that takes about as long.
std::string move_values(const Json& request, Solver& solver);
/// As `outflank analyze --json`, of the whole game if "whole" is true, or else of its last move.
std::string analysis_of(const Json& request, const Book& book, Solver& solver);
/// The opening's name, the book's moves, and with an `index` what was played here and by whom.
std::string known_play(const Json& request, const Book& book, const Index* index);

/// Each name of a level, with its "number" and "rating".
Json levels_json();
/// The "start" of a match under the "rules", with a "handicap" of so many corners for the side that
/// the "computer" does not have. It takes no game.
std::string match_start(const Json& request);

// These also take the "level", the "computer"'s side or null, and a "seed".
std::string computer_move(const Json& request, const Book& book, Solver& solver);
/// The best "move", and a "text" that says why.
std::string match_hint(const Json& request, Solver& solver);
/// What the coach has against the "move", if anything.
std::string coach_warning(const Json& request, Solver& solver);
/// The record of a match, and how it ended. "forfeit" is null, "time" or "resignation"; "minutes"
/// and "seconds" are the time allowed and used.
std::string match_record(const Json& request);

}  // namespace outflank::cli
