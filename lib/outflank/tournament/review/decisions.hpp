#pragma once

// What a director has decided about doubtful sheets. It is kept as text, a decision on each line:
//
//   8c1f0e6a5b7d3920 moves f5d6c3...   # round 3, Ann - Bo

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/tournament/results.hpp"

namespace outflank {

struct SheetDecision {
  std::optional<Line> moves;  ///< In place of those on the sheet.
  std::string pairing;  ///< The `pairing_key` of the game that the sheet is, if that was in doubt.
  /// The `result_key` of the official result from which the sheet may differ.
  std::string accepted;
  bool is_ignored = false;  ///< The sheet is not of this event.
};

/// By `sheet_key`.
using Decisions = std::map<std::string, SheetDecision>;

/// From all that the sheet says, so a decision follows a sheet that is moved, and lapses if the
/// sheet is changed.
std::string sheet_key(const Record& sheet);
/// One word, as "40-24".
std::string result_key(const Result& official);
/// One for each pairing, from its round and players.
std::vector<std::string> pairing_keys(const EventResults& results);

/// A later line prevails.
Decisions parse_decisions(std::string_view text, std::vector<LineProblem>& problems);
/// The lines for what is set in `decision`, with a `note` for people.
std::string decision_lines(const std::string& key, const SheetDecision& decision,
                           std::string_view note);

}  // namespace outflank
