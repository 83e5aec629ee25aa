#pragma once

// An event for its director, for scripts, and for the web.

#include <string>

#include "outflank/render/json.hpp"
#include "outflank/render/text.hpp"
#include "outflank/tournament/cross_check.hpp"
#include "outflank/tournament/publishing/accuracy.hpp"
#include "outflank/tournament/standings/play_offs.hpp"

namespace outflank::render {

/// All that is known of an event.
struct EventReport {
  const EventResults& results;
  Standings standings;
  const CrossCheck& check;
  EventAccuracy accuracy;  ///< Empty unless the games have been analysed.
};

/// The table with its notes, any play-offs, where the games disagree with it, and any accuracy.
std::string standings_text(const EventReport& event, Style style);
/// The standings, the spellings that were merged, and last what has to be chased, by round.
std::string tournament_text(const EventReport& event, Style style);
/// As "70 games: 61 ok, 9 missing; 1 extra sheet".
std::string tournament_summary(const CrossCheck& check);

/// The message of a game, with what its repairs add.
std::string finding_text(const EventGame& game);
/// Sentences from which a reader can work out every figure of the table.
std::string standings_notes(Language say, const EventReport& event);
/// As "Ann: the table has 4 points, and the games give 3".
std::string disagreement_text(Language say, const EventResults& results,
                              const Disagreement& disagreement);
/// As "Final", from what the match decides or else as the results head it.
std::string play_off_title(Language say, const PlayOff& match);
/// As "Ann beat Bo 2-0, and wins the title."
std::string play_off_text(Language say, const EventResults& results, const PlayOff& match);
/// As "40-24" or "1-0", with the part of `first` first.
std::string pairing_score(const Pairing& pairing, Side first);

/// A row for each pairing and each extra sheet.
std::string tournament_rows(const EventResults& results, const CrossCheck& check, RowForm form);
/// A row for each player, in order.
std::string standings_rows(const EventReport& event, RowForm form);

/// The first item of the event's page. `analysed` are the pairings whose analyses follow it, and
/// `puzzles` are as `playable_puzzle_json` gives them.
std::string event_page_json(Language say, const EventReport& event,
                            const std::vector<std::size_t>& analysed,
                            const std::vector<std::string>& puzzles);

}  // namespace outflank::render
