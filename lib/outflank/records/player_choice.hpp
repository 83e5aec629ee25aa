#pragma once

#include <optional>
#include <string>

#include "outflank/records/game.hpp"

namespace outflank {

/// Whose moves are of interest: a player's, a side's, or a player's with one colour. By default,
/// everybody's.
struct PlayerChoice {
  /// The player's whole name, whatever its case, its accents and the order of its words.
  std::string name;
  std::optional<Side> side;

  /// Whether the moves of `mover` in `game` are among those chosen.
  bool includes(const Game& game, Side mover) const;
  /// Whether any moves of `game` are.
  bool includes(const Game& game) const {
    return includes(game, Side::black) || includes(game, Side::white);
  }

  /// The side whose moves are chosen in `game`, unless it is both or neither.
  std::optional<Side> side_in(const Game& game) const {
    const bool has_black = includes(game, Side::black);
    if (has_black == includes(game, Side::white)) return std::nullopt;
    return has_black ? Side::black : Side::white;
  }
};

}  // namespace outflank
