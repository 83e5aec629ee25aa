#pragma once

// A reason is a difference between the line of a bad move and that of the best one, which a coach
// would point to.

#include <optional>
#include <string>

#include "outflank/analysis/expected_line.hpp"
#include "outflank/analysis/report.hpp"

namespace outflank::reasons {

struct Contrast {
  ExpectedLine played;
  ExpectedLine best;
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

/// Looks for one kind of reason. To add a kind, write its function in the file of its topic, and
/// add it to the table at the end of that file.
struct Finder {
  int rank;  ///< Of the reasons that hold, the lowest is given. The most concrete have the lowest.
  Found (*find)(const Contrast& lines);
  std::optional<Goal> goal = Goal::most_discs;  ///< Of the games that it suits; none for all.
};
std::vector<Finder> corner_and_edge_finders();
std::vector<Finder> mobility_finders();
std::vector<Finder> parity_finders();

}  // namespace outflank::reasons
