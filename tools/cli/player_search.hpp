#pragma once

#include <mutex>
#include <set>
#include <string>

#include "cli/console.hpp"

namespace outflank::cli {

/// Looks for the player that --player names, and helps a user who has mistyped the name.
class PlayerSearch {
public:
  explicit PlayerSearch(PlayerChoice choice) : choice_(std::move(choice)) {}

  /// Whether the player is in `game`. The names are noted for `report`. Any thread may ask.
  bool operator()(const Game& game);
  /// If no game had the player, says so with the nearest names, raises the exit status to `status`,
  /// and returns false. If the name fitted several players, lists them.
  bool report(Console& console, Exit status = Exit::failure) const;
  /// As the records have it, if it fitted one player; without a name, the side.
  std::string name() const;

private:
  PlayerChoice choice_;
  std::mutex mutex_;
  bool is_found_ = false;
  std::set<std::string> matched_;
  std::set<std::string> others_;  ///< Gathered only until the first match.
};

}  // namespace outflank::cli
