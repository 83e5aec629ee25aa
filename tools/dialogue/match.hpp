#pragma once

#include <optional>

#include "outflank/board/sides.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/search/opponent.hpp"

namespace outflank::cli {

/// A game being played, with all that is needed to take it up again. It is kept as a record with a
/// few more tags, so every other tool reads it.
struct Match {
  Game game;
  BySide<bool> is_computer;
  BySide<double> seconds_used;
  Level level = Level::medium;
  std::optional<int> seconds_allowed;  ///< For each side.

  bool was_played_here = false;  ///< The record that it was resumed from had our tags.

  /// Takes the settings from the tags of `game`, where it has them.
  static Match resumed(Game game);
  Game record() const;

  Position position() const { return replay(game).end(); }
  bool is_over() const { return game.result.ending != Ending::unstated || position().is_over(); }
  /// The side of the person, in a game against the computer.
  std::optional<Side> lone_person() const {
    if (is_computer.black == is_computer.white) return std::nullopt;
    return is_computer.black ? Side::white : Side::black;
  }
  bool has_person() const { return !is_computer.black || !is_computer.white; }
  /// Takes back the last move of a person, and any that followed. Returns false if there is none.
  bool undo();
  void forfeit(Side loser, Ending why);
};

}  // namespace outflank::cli
