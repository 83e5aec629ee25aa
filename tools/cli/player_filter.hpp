#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "cli/console.hpp"

namespace outflank::cli {

/// Whose moves are of interest.
struct PlayerOptions {
  std::string name;
  std::string side;

  bool is_given() const { return !name.empty() || !side.empty(); }
  void declare(Command& command);
  /// The same options, to be given to a shell.
  std::string words() const;
};

/// Picks the games of that player. Any thread may ask.
class PlayerFilter {
public:
  explicit PlayerFilter(const PlayerOptions& options);

  /// Whether the player is in `game`. The names are noted for `finish`.
  bool admits(const Game& game);
  /// None if nobody was named, or if the name fits both players.
  std::optional<Side> side_in(const Game& game) const;
  /// If no game had the player, says so with the nearest names, and returns false. If the name
  /// fitted several players, lists them.
  bool explain(Console& console) const;
  /// `explain`, where the lack of the player is wrong usage.
  bool finish(Console& console) const;
  /// As the records have it, if it fitted one player.
  std::string name() const;

private:
  std::string name_;
  std::optional<Side> side_;
  std::atomic<bool> has_admitted_ = false;
  std::mutex mutex_;
  std::set<std::string> matched_;
  std::set<std::string> others_;  ///< Gathered only until the first match.
};

}  // namespace outflank::cli
