#pragma once

#include <optional>

#include "outflank/batch/batch.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

struct SolveOptions {
  /// Which position of a game is searched: the one after so many moves, or the first with so few
  /// empties, or else the last.
  std::optional<int> move;
  std::optional<int> empties;
  /// If the `stop` of its limits is set, the searches under way give what they have, and no other
  /// begins.
  Query query;
  std::optional<double> seconds;  ///< For each position.
  /// Told on any thread that a search begins, with no result, and then whenever it knows more.
  std::function<void(const Record&, const Position&, const SearchResult*)> on_search;
};

struct TimedResult {
  SearchResult result;
  double seconds = 0;
};

struct SolvedGame {
  Record record;
  Replay played;
  /// None if the record is unreadable or illegal, or stops before the position that was asked for.
  std::optional<Position> position;
  TimedResult search;
};

void solve_games(GameReader& games, const SolveOptions& options,
                 const Receiver<SolvedGame>& receive, const BatchOptions& batch = {});

class ResultArchive;
void archive_parts(ResultArchive& archive, TimedResult& timed);

}  // namespace outflank
