#pragma once

// An event for its director, for scripts, and for the web.

#include <string>

#include "outflank/render/text.hpp"
#include "outflank/tournament/cross_check.hpp"
#include "outflank/tournament/standings.hpp"

namespace outflank::render {

/// The standings, the spellings that were merged, and last what has to be chased, by round.
std::string tournament_text(const EventResults& results, const CrossCheck& check, Style style);
/// As "70 games: 61 ok, 9 missing; 1 extra sheet".
std::string tournament_summary(const CrossCheck& check);
/// The message of a game, with what its repairs add.
std::string finding_text(const EventGame& game);

/// These two have a line for each pairing and each extra sheet.
std::string tournament_json(const EventResults& results, const CrossCheck& check);
std::string tournament_csv(const EventResults& results, const CrossCheck& check);

/// The first item of the event's page. `analysed` are the places among the games of those whose
/// analyses follow it, and `puzzles` are as `playable_puzzle_json` gives them.
std::string event_page_json(const EventResults& results, const CrossCheck& check,
                            const std::vector<std::size_t>& analysed,
                            const std::vector<std::string>& puzzles);

}  // namespace outflank::render
