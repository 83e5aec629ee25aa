#pragma once

// The table of an event: the results' own if they have one, and otherwise as PAPP would make it.

#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/tournament/standings/tie_break.hpp"

namespace outflank {

struct Standing {
  std::size_t entrant;
  /// From 1. Unless the results state an order, those whom nothing tells apart share one. None
  /// for a player whom the results' own table leaves out.
  std::optional<int> rank;
  double points = 0;
  std::optional<double> discs;
  std::optional<double> tie_break;
};

/// A point at which the results' own table is not what their games give.
struct Disagreement {
  enum class Kind : std::uint8_t {
    points,
    discs,
    unlisted,  ///< The player has games, and is not in the table.
    order      ///< The tie-break that was asked for puts the player above the one before.
  };

  Kind kind;
  std::size_t entrant;
  double in_table = 0;  ///< These two are for points and discs.
  double by_games = 0;
};

/// What the standings take from the results' own table.
enum class TableUse : std::uint8_t {
  nothing,  ///< There is none.
  figures,  ///< It is only a list of players with their points and discs, in some other order.
  figures_and_order
};

struct Standings {
  std::vector<Standing> table;  ///< Before any play-off.
  Scorecards scorecards;
  TableUse table_use = TableUse::nothing;
  /// The rule that gives the tie-breaks. None if no usual one gives the order of the results' own
  /// table. The tie-breaks are then those that it states, if any.
  std::optional<TieBreakRule> rule;
  bool is_rule_inferred = false;  ///< Nothing speaks for the rule but that it gives the order.
  /// The results' own table has 32 discs for a game against a player who has withdrawn.
  bool evens_withdrawn_games = false;
  std::vector<Disagreement> disagreements;
};

/// A `coefficient` for the Brightwell quotient prevails over the results' own. It changes no order
/// that they state.
Standings standings_of(const EventResults& results, std::optional<double> coefficient = {});

}  // namespace outflank
