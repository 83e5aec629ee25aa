#pragma once

#include <optional>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

struct IllegalMove {
  int number;  ///< From 1; passes take no number.
  Move move;
  Position position;  ///< In which it was tried, after any forced pass.

  /// The cause and the legal moves there, in words.
  std::string describe() const;
};

/// A game played out on the board, as far as it is legal.
struct Replay {
  /// The position after each number of moves, from 0. Any forced pass has been made, so the side to
  /// move has a move unless the game is over.
  std::vector<Position> positions;
  std::vector<Square> moves;  ///< One fewer than the positions.
  std::optional<IllegalMove> illegal;

  const Position& end() const { return positions.back(); }
  int length() const { return static_cast<int>(moves.size()); }
  /// The move that led to the position with that number; none for the start.
  std::optional<Square> move_to(int number) const {
    return number > 0 ? std::optional(moves[number - 1]) : std::nullopt;
  }
  /// The game as it stood after that many moves, which must be no more than its length.
  Replay up_to(int number) const {
    return {{positions.begin(), positions.begin() + number + 1},
            {moves.begin(), moves.begin() + number}};
  }
  /// The first position with at most that many empty squares, if the game gets so far.
  std::optional<Position> at_empties(int empties) const;
};

Replay replay(const Position& start, const Line& moves);
inline Replay replay(const Game& game) {
  return replay(game.start, game.moves);
}

/// The names of the squares, run together. Passes are left out.
std::string transcript(const Line& moves);

}  // namespace outflank
