#pragma once

// Checking the score sheets of an event against its results.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "outflank/search/solver.hpp"
#include "outflank/tournament/decisions.hpp"
#include "outflank/tournament/roster.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

enum class SheetStatus : std::uint8_t {
  ok,
  missing,
  score_differs,
  colours_swapped,
  faulty,
  extra
};
inline constexpr std::array all_sheet_statuses = {SheetStatus::ok,
                                                  SheetStatus::missing,
                                                  SheetStatus::score_differs,
                                                  SheetStatus::colours_swapped,
                                                  SheetStatus::faulty,
                                                  SheetStatus::extra};
std::string_view name(SheetStatus status);

/// A pairing, a sheet, or both.
struct EventGame {
  SheetStatus status = SheetStatus::missing;
  std::string message;  ///< Why it is not ok; or else anything worth knowing.
  std::optional<std::size_t> pairing;
  std::optional<Record> sheet;  ///< With any moves that the director gave it.
  std::string sheet_key;
  /// Who had each colour, and the official result by those colours. The sheet tells that if the
  /// results do not, or if its names and score both go against them.
  BySide<std::size_t> players;
  Result official;
  std::vector<Repair> repairs;          ///< Best first, after `propose_repairs`.
  std::vector<std::size_t> candidates;  ///< The pairings that an extra sheet might be.

  /// The one that a faulty sheet leaves no doubt about, if there is one.
  const Repair* sure_repair() const;
};

struct CrossCheck {
  std::vector<EventGame> games;  ///< One for each pairing, and then one for each extra sheet.
  /// By entrant, the names on the sheets that are not the official one, in any case of letters.
  std::map<std::size_t, std::set<std::string>> spellings;
  int ignored = 0;  ///< Sheets that the director has set aside.
  int lapsed = 0;   ///< Decisions on sheets that are not there, or have changed.
};

/// Takes no search.
CrossCheck cross_check(const EventResults& results, Roster& roster, std::vector<Record> sheets,
                       const Decisions& decisions = {});

/// Finds the ways in which a sheet that is faulty, or has another score, would reach the official
/// result. Returns at once for any other game.
void propose_repairs(EventGame& game, Solver& solver);

/// The game to publish, with the event, the official names and any sure repair. None if it lacks a
/// pairing or a sheet, or is faulty beyond that.
std::optional<Game> official_game(const EventResults& results, const EventGame& game);

}  // namespace outflank
