#pragma once

#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/records/game_filter.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

struct SelectionOptions {
  GameFilter filter;
  std::vector<Status> statuses;  ///< The verdicts that a game may have; empty for any.
  bool unique = false;           ///< Only the first of each set of duplicates.
};

struct SelectedGame {
  Record record;
  Replay played;
};

/// Gives the games that fit, and every unreadable record, so that none goes missing in silence.
void select_games(GameReader& games, const SelectionOptions& options,
                  const Receiver<SelectedGame>& receive, const BatchOptions& batch = {});

}  // namespace outflank
