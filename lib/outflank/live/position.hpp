#pragma once

// What the engine, the book and the index say of the "moves" from a "start" under the "rules".

#include "outflank/archive/explorer.hpp"
#include "outflank/live/call.hpp"

namespace outflank::live {

/// Every legal move's value, by a search of "depth" plies or by a solve that takes about as long.
/// The view has the "next_depth" to ask for, unless it is not worth going on.
Json values(const Call& call);

/// The "moves" of an analysis, as `outflank analyze --json` has them. If the line lies along the
/// main line of the "game", and that has ended, they are all of that game's, with its "story".
/// Otherwise, or with "alone", there is only the last of the line.
Json analysis(const Call& call);

/// The opening's name, the book's moves, and what the games of the index played.
Json known_play(const Call& call);
/// Without an index, nothing has been played.
Exploration index_examples(const Setup& setup, const Position& position);

/// The usual "start" under the "rules".
Json usual_start(const Call& call);

}  // namespace outflank::live
