#pragma once

// The matches that follow the rounds, and the places that they decide.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "outflank/tournament/standings/standings.hpp"

namespace outflank {

/// All the games of one stage between two players.
struct PlayOff {
  std::string stage;                   ///< As the results head it.
  std::array<std::size_t, 2> players;  ///< Any winner is first.
  std::array<double, 2> points{};
  std::vector<std::size_t> pairings;
  /// What it is played for: 1 for the title, or 3. None for any other match, and where the results
  /// do not show it.
  std::optional<int> place;
  bool is_semi_final = false;
  /// False if the points are level, since events settle that by rules which results do not state.
  bool has_winner = false;
};

/// In the order of their first games. Most results do not name their play-offs, so those are read
/// as a knock-out, in which a winner takes the better of the two places. A last match between those
/// who then hold the first two places is the final, and one between the next two is for third
/// place.
std::vector<PlayOff> play_offs_of(const EventResults& results, const Standings& standings);

}  // namespace outflank
