#pragma once

#include <optional>

#include "outflank/analysis/report.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

struct CommentaryOptions {
  int depth;                  ///< That of the report's estimates.
  std::optional<int> rating;  ///< Whose eyes to look with; by default a tournament player's.
  bool has_all_chances;  ///< Every move gets its `likely`, and not only those that are explained.
  bool seeks_practical_chances;
  /// Once they are reached, the moves that are left get no praise and no practical chance, and
  /// their explanations rest on short searches.
  Limits limits;
};

/// Explains the moves of `report` that are graded an inaccuracy or worse, and says how findable a
/// better one was. Praises the fine moves that few find, and adds the practical chances of lost
/// positions.
void add_commentary(GameReport& report, const CommentaryOptions& options, Solver& solver);

}  // namespace outflank
