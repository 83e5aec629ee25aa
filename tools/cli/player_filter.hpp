#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "cli/console.hpp"

namespace outflank::cli {

/// Picks the games of the player that --player names. Any thread may ask.
class PlayerFilter {
public:
  explicit PlayerFilter(std::string name) : name_(std::move(name)) {}

  /// Whether the player is in `game`. The names are noted for `finish`.
  bool admits(const Game& game);
  /// None if no name was given, or if it fits both players.
  std::optional<Side> side_in(const Game& game) const;
  /// If no game had the player, says so with the nearest names, and counts that as wrong usage. If
  /// the name fitted several players, lists them.
  /// Returns false if there was no such player.
  bool finish(Console& console) const;
  /// As the records have it, if it fitted one player.
  std::string name() const { return matched_.size() == 1 ? *matched_.begin() : name_; }

private:
  std::string name_;
  std::mutex mutex_;
  std::set<std::string> matched_;
  std::set<std::string> others_;  ///< Gathered only until the first match.
};

}  // namespace outflank::cli
