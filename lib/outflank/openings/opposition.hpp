#pragma once

// The opponents that a repertoire has to meet, as the moves of their games.

#include <functional>
#include <string>
#include <vector>

#include "outflank/openings/book.hpp"

namespace outflank {

struct PlayedMove {
  Square move;
  int games;
};

/// The moves that some games have in one position, the most played first. Of moves that are mirror
/// images of each other only one is listed, with the games of all.
struct PlayedMoves {
  int games() const;
  /// The games with `move` or its mirror image.
  int games_with(Square move) const;

  Position position;
  std::vector<PlayedMove> moves;
};

struct Opposition {
  /// The tournament games that `book` counts.
  static Opposition of_book(const Book& book);

  /// What was played in `position`, by either side, in the games in which the opponents had the
  /// side `theirs`. It may be called from any thread.
  std::function<PlayedMoves(const Position& position, Side theirs)> played;
  std::string player;  ///< Empty, unless all the games are one player's.
};

}  // namespace outflank
