#pragma once

// A game may be illegal only because all of it is read the wrong way.

#include <optional>
#include <string>

#include "outflank/records/game.hpp"

namespace outflank {

struct Reorientation {
  Line moves;
  std::string description;  ///< As "the board was copied mirrored".
};

/// The moves of an illegal game, mirrored or turned, if that makes all of them legal.
std::optional<Reorientation> find_reorientation(const Game& game);

/// Another board or opening under which an illegal game is legal.
std::optional<Rules> find_other_rules(const Game& game);

}  // namespace outflank
