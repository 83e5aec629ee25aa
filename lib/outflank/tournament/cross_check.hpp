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
#include "outflank/tournament/matching/roster.hpp"
#include "outflank/tournament/review/decisions.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

enum class SheetStatus : std::uint8_t {
  ok,
  forfeit,  ///< The game was not played, so no sheet is due.
  missing,
  unconfirmed,  ///< Only its score says that the sheet is of this game.
  score_differs,
  colours_swapped,
  faulty,
  extra
};
inline constexpr std::array all_sheet_statuses = {
    SheetStatus::ok,          SheetStatus::forfeit,       SheetStatus::missing,
    SheetStatus::unconfirmed, SheetStatus::score_differs, SheetStatus::colours_swapped,
    SheetStatus::faulty,      SheetStatus::extra};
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
  std::vector<std::size_t> candidates;  ///< What an extra or unconfirmed sheet might be.
  bool has_other_colours = false;       ///< The sheet and the results differ on who had Black.

  bool is_settled() const { return status == SheetStatus::ok || status == SheetStatus::forfeit; }
  /// It is known which game the sheet is. Until then, nothing else about it can be decided.
  bool is_placed() const { return pairing && status != SheetStatus::unconfirmed; }
  /// There is a sheet, and a person has still to decide on it.
  bool needs_review() const { return sheet && (!is_settled() || has_guessed_moves()); }
  /// There is a sheet, all of it could be read, and its moves are legal.
  bool has_legal_sheet() const;
  /// The sheet as it would be with the official result on it. There must be one.
  Record under_official_result() const;
  /// The sheet is marked as a repair that was made before, and that nobody has confirmed.
  bool has_guessed_moves() const;
  /// For a faulty sheet, the one way to the official result that is simpler than all others, if
  /// there is one. It is still a guess.
  const Repair* preferred_repair() const;
};

struct CrossCheck {
  std::vector<EventGame> games;  ///< One for each pairing, and then one for each extra sheet.
  /// By entrant, the names on the sheets that are not the official one, in any case of letters.
  std::map<std::size_t, std::set<std::string>> spellings;
  int ignored = 0;  ///< Sheets that the director has set aside.
  int lapsed = 0;   ///< Decisions on sheets that are not there, or have changed.

  std::ptrdiff_t count(SheetStatus status) const;
  /// The sheets with a repair that nobody has confirmed, whether it is proposed or was made before.
  std::ptrdiff_t count_guesses() const;
  /// The events that the sheets name. The same name in another year is another event.
  std::size_t count_events() const;
};

/// Takes no search.
CrossCheck cross_check(const EventResults& results, Roster& roster, std::vector<Record> sheets,
                       const Decisions& decisions = {});

/// Finds the ways in which a sheet that is faulty, or has another score, would reach the official
/// result. Returns at once for any other game.
void propose_repairs(EventGame& game, Solver& solver);

}  // namespace outflank
