#pragma once

// Which score sheet is which game of the results.

#include <optional>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/tournament/matching/roster.hpp"

namespace outflank {

/// A sheet as a pairing's game.
struct Seating {
  std::size_t pairing;
  bool is_exchanged;  ///< The sheet has as Black the player whom the pairing has as White.

  /// The place of the entrant whom the sheet has as `side`. `players` are those of the pairing.
  std::size_t player_as(Side side, BySide<std::size_t> players) const {
    return players[is_exchanged ? opposite(side) : side];
  }
};

struct SheetMatch {
  std::optional<Seating> seating;
  std::string doubt;  ///< Why there is none; or else anything that is unsure about it.
  /// The names leave it open who played, so the seating is only a proposal.
  bool rests_on_score = false;
  /// The pairings that a person might give the sheet: any that is proposed, and then free ones.
  std::vector<std::size_t> candidates;
};

/// Goes by names, round and score together, and gives each pairing one sheet at most. A sheet that
/// could as well be of other people gets none, nor does one whose date or name is against the
/// pairing. `decided` has, for each sheet, any pairing that it is known to be.
std::vector<SheetMatch> match_sheets(const EventResults& results, Roster& roster,
                                     const std::vector<Record>& sheets,
                                     const std::vector<std::optional<std::size_t>>& decided);

}  // namespace outflank
