#pragma once

// The coach's report and the collection's lists of games, for people and for scripts.

#include <string>

#include "outflank/collection/coaching/season.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

/// `added` games came into the collection in this run.
std::string season_text(const Season& season, int added, Style style);
std::string season_json(Language say, const Season& season, int added);

/// One line, which starts with the game's number.
std::string listed_game_text(Language say, const ListedGame& game);
std::string listed_game_json(const ListedGame& game);

}  // namespace outflank::render
