#pragma once

#include <optional>
#include <string>

#include "outflank/analysis/report.hpp"

namespace outflank {

/// How the game ended, as "White wins 39-25." or "Black lost on time."; empty if it is unfinished.
std::string result_sentence(const GameReport& report);
/// The same, or for a game that stops early, who has won it by its record.
std::string outcome_sentence(const GameReport& report);

/// The move that decided the game, or else the costliest. Null if no move is explained.
const MoveReport* turning_move(const GameReport& report);
/// Tells of that move, or says that there is none.
std::string turning_sentence(const GameReport& report);

/// The game in three or four sentences: the opening, where it turned and why, the result, and one
/// thing for `player` to practise, or else for the side that went wrong. Empty for a report on
/// one move, or without values.
std::string story_of(const GameReport& report, std::optional<Side> player = {});

}  // namespace outflank
