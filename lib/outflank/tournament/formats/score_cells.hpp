#pragma once

// The score in a row of a spreadsheet of results. Besides what the record of a game can say, it may
// be in points, be a forfeit, or be that of a bye.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/game.hpp"
#include "outflank/tournament/results.hpp"

namespace outflank::results_formats {

/// One player's part of a result: points up to 1, and discs above that.
struct Share {
  double number;
  bool is_forfeit = false;
};

/// A number such as "40", "0,5", "1/2" or "½"; or a forfeit: "+" and "1F" won, "-" and "0F" lost.
std::optional<Share> parse_share(std::string_view cell);

/// Whether a cell stands for the missing opponent of a bye. "Bip" is the French word.
bool names_a_bye(std::string_view cell);

/// The score that such a cell states, as "half-point bye" does. Empty if it states none.
std::string score_in_name_of_bye(std::string_view cell);

struct ScoreCells {
  std::string result;            ///< Such as "40-24", "1/2-1/2", "+/-" or "Black wins".
  BySide<std::string> discs;     ///< From a column for each player. They may be points.
  std::string count;             ///< From a column of discs that does not say whose they are.
  std::string forfeit;           ///< From a column that says whether the game was one.
  bool has_white_first = false;  ///< The `result` has White's part first.
};

/// Sets the result of `pairing`. `record` has what the row's other cells say, such as a winner, and
/// gets a remark for anything that is not understood.
void read_score(const ScoreCells& cells, Record& record, Pairing& pairing);

/// After `read_score`, takes a forfeit from its own column or from the row's note. Anything else in
/// those two that might change the standings gets a remark.
void read_asides(const ScoreCells& cells, Record& record, Pairing& pairing);

/// As `read_score`, for the bye of the player who stands as `side`. None if the score is not
/// understood.
std::optional<ByeScore> read_bye_score(const ScoreCells& cells, Side side, Record& record);

}  // namespace outflank::results_formats
