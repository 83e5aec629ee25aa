#pragma once

// An .ELO file lists only games. Its byes show as points in the table that no game accounts for.

#include "outflank/tournament/standings/scorecards.hpp"

namespace outflank {

/// Finds the reading under which most of the table agrees with the games: what a bye is worth, and
/// whether the play-offs are in it. Sets those in `all`, which has the games, and enters the byes.
/// A bye gets a round only where no other can be meant.
void enter_unlisted_byes(const EventResults& results, Scorecards& all);

}  // namespace outflank
