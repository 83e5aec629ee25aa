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

  struct Choice {
    bool is_wanted;
    std::optional<Side> side;  ///< None if no name was given, or if it fits both players.
  };
  Choice choose(const Game& game);

  /// If no game had the player, says so with the nearest names, and counts that as wrong usage. If
  /// the name fitted several players, lists them.
  void finish(Console& console) const;

private:
  std::string name_;
  std::mutex mutex_;
  std::set<std::string> matched_;
  std::set<std::string> others_;  ///< Gathered only until the first match.
};

}  // namespace outflank::cli
