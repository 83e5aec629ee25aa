#pragma once

#include <optional>
#include <string_view>

#include "outflank/board/sides.hpp"
#include "outflank/search/query.hpp"

namespace outflank {

/// One player's clock, under any of the time controls of a match, of NBoard and of GTP.
struct Clock {
  std::optional<double> seconds_allowed;  ///< For the game so far; none if there is no limit.
  double increment = 0;                   ///< Seconds that each move earns, once it is made.
  double overtime = 0;  ///< Seconds that each move may take on top, but that cannot be saved up.
  double seconds_used = 0;

  /// Without the overtime, and never below 0.
  std::optional<double> seconds_left() const;
  bool has_run_out() const { return seconds_allowed && seconds_used > *seconds_allowed + overtime; }
  void charge_move(double seconds);

  /// Limits `query` to the time that a move in `position` deserves, counted from now.
  void limit(Query& query, const Position& position) const;
};

/// The clocks that a game in GGF began with, charged with the times of its moves.
BySide<Clock> clocks_in_ggf(std::string_view game);
/// The time at the end of a move such as "F5/0.5/12.3"; 0 if it has none.
double seconds_of_ggf_move(std::string_view move);

}  // namespace outflank
