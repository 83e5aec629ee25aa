#pragma once

// Bringing games into a collection: from files, and from where earlier work was kept.

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "outflank/collection/collection.hpp"
#include "outflank/records/read.hpp"

namespace outflank {

/// Says in what a record contradicts the stored game. It is empty if it does not.
std::string conflict_notice(const Addition& addition);

struct IntakeOptions {
  /// Told of each game once it is on the disk.
  std::function<void(const Record&, const Addition&)> on_added;
  /// Told of a game that is too long to be kept.
  std::function<void(const Record&, const std::string& cause)> on_refused;
  std::string source;  ///< By which the games can be found again.
};

/// Adds all the games, which must be legal, in one transaction.
void add_records(Collection& collection, const std::vector<Record>& records,
                 const IntakeOptions& options);
/// Adds the games some hundreds at a time, so that other processes get their turns. `accepts` sees
/// each record first, and may change it. It has to refuse those that are faulty or illegal.
void add_games(Collection& collection, GameReader& games,
               const std::function<bool(Record&)>& accepts, const IntakeOptions& options);

/// Takes in the matches that `outflank play` has saved in `folder`, and returns how many were new.
/// A match that has gone on since it was last taken replaces its earlier self, unless that has been
/// changed here. A file that cannot be read is told to `on_notice`, once.
int take_in_matches(Collection& collection, const std::filesystem::path& folder,
                    const std::function<void(const std::string&)>& on_notice);

/// Adds `game`, unless that `name` has been taken in with the same `content` before. Returns
/// whether the game is new to the collection.
bool take_in_once(Collection& collection, std::string_view name, std::string_view content,
                  const Game& game, std::optional<GameState> state = {});

}  // namespace outflank
