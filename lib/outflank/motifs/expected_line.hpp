#pragma once

#include <optional>
#include <vector>

#include "outflank/motifs/motif.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// A move with the play that is expected to follow, to be asked who gets what. A *ply* here counts
/// the discs placed, from 0 for the move itself.
class ExpectedLine {
public:
  /// `line` is legal, and starts with a square.
  ExpectedLine(const Position& before, const Line& line) : played_(replay(before, line)) {}

  const Position& before() const { return position(0); }
  Square move() const { return square(0); }
  Side mover() const { return side(0); }
  Side opponent() const { return opposite(mover()); }

  int length() const { return played_.length(); }
  /// Before that ply, and after any forced pass. `ply` may be the length.
  const Position& position(int ply) const { return played_.positions[ply]; }
  /// The same, as if it were the turn of `player`.
  Position position_for(Side player, int ply) const;
  Square square(int ply) const { return played_.moves[ply]; }
  Side side(int ply) const { return position(ply).side(); }
  const Position& end() const { return played_.end(); }
  /// The line runs to the end of the game.
  bool is_complete() const { return end().is_over(); }
  /// The line has that ply, and nobody passes before it.
  bool alternates(int ply) const;

  std::optional<int> ply_of(Square square) const;
  std::optional<Side> taker(Square square) const;
  /// The ply at which `gainer` takes `wanted`. Or, in a line that stops short, the first from which
  /// it could at each of its turns: a search is in no hurry to take what it is sure of.
  std::optional<int> gains(Side gainer, Square wanted) const;

  /// The discs that the move at that ply places or flips, and that no move before `until` flips
  /// again. By default, that is to the end of the line.
  SquareSet lasting(int ply, int until = max_squares) const;

  /// The turns before that ply, passes included.
  Line turns_before(int ply) const;
  /// The plies from `first` up to but not including `last`.
  std::vector<Placement> placements(int first, int last) const;

private:
  Replay played_;
};

}  // namespace outflank
