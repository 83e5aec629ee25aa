#pragma once

#include <optional>
#include <vector>

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The last move that changed the result. Where the solved moves changed nothing, the loser's last
/// slip from a position that was not yet estimated as lost, or else the costliest before that was
/// hopeless, but only a loss well beyond the error. Null if there is none. An unfinished game
/// counts as its last value says.
const MoveReport* deciding_move(const GameReport& report);

/// The deciding move and the worst other mistakes, three at most, in the order of play. With a
/// `side`, only its moves. A miss that repeats an earlier one is left out.
std::vector<const MoveReport*> turning_points(const GameReport& report,
                                              std::optional<Side> side = {});

}  // namespace outflank
