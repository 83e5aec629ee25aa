#pragma once

// A reason is a difference between the line of a bad move and that of the best one, which a coach
// would point to. Each function here finds one kind, or nothing if the two lines do not show it.

#include <optional>
#include <string>

#include "outflank/analysis/report.hpp"
#include "outflank/analysis/sequel.hpp"

namespace outflank::reasons {

struct Contrast {
  Sequel played;
  Sequel best;
  Score loss;

  const Position& before() const { return played.before(); }
  std::string_view mover() const { return name(played.mover()); }
  std::string_view opponent() const { return name(played.opponent()); }
  bool is_complete() const { return played.is_complete() && best.is_complete(); }
};

struct Reason {
  Concept kind;
  std::string blame;   ///< Follows "g2 loses 12 discs: ".
  std::string remedy;  ///< Follows the name of the best move.
};
using Found = std::optional<Reason>;

// corners_and_edges.cpp
Found allows_wedge(const Contrast& lines);
Found loses_corner(const Contrast& lines);
Found misses_corner(const Contrast& lines);
Found exposes_five(const Contrast& lines);
/// Under anti, where a corner is a burden.
Found takes_on_corner(const Contrast& lines);
Found loses_edge(const Contrast& lines);

// mobility.cpp
Found loses_mobility(const Contrast& lines);
Found runs_short(const Contrast& lines);
Found misses_squeeze(const Contrast& lines);
Found widens_frontier(const Contrast& lines);
/// With its first or second answer, the opponent takes the very square of the best move.
Found cedes_square(const Contrast& lines);
/// The opponent's best answer is a move that it did not have, and would not get.
Found opens_best_reply(const Contrast& lines);

// parity.cpp
Found allows_swindle(const Contrast& lines);
Found misses_swindle(const Contrast& lines);
Found has_to_pass(const Contrast& lines);
Found misses_pass(const Contrast& lines);
Found loses_region(const Contrast& lines);
Found loses_last_move(const Contrast& lines);

}  // namespace outflank::reasons
