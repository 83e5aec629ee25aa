#pragma once

#include <optional>
#include <string>
#include <vector>

#include "outflank/analysis/report.hpp"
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
  /// The disc placed at that ply, and those that it flips.
  SquareSet changed_by(int ply) const;
  const Position& end() const { return played_.end(); }
  /// The line runs to the end of the game.
  bool is_complete() const { return end().is_over(); }

  /// The line has that ply, and nobody passes before it.
  bool alternates(int ply) const;
  /// The move at `ply` could have been made at each of that side's turns from `first` on.
  bool stays_legal(int first, int ply) const;

  std::optional<int> ply_of(Square square) const;
  std::optional<Side> taker(Square square) const;
  /// When the last of `squares` is played, and by whom, if the line fills them all.
  std::optional<int> last_ply_in(SquareSet squares) const;
  std::optional<Side> last_in(SquareSet squares) const;
  /// The ply at which `gainer` takes `wanted`. Or, in a line that stops short, the first from which
  /// it could at each of its turns: a search is in no hurry to take what it is sure of.
  std::optional<int> gains(Side gainer, Square wanted) const;
  /// The first ply before which `passer` has to pass.
  std::optional<int> first_pass(Side passer) const;
  int moves_by(Side player) const;

  /// The first `count` squares, without passes.
  Line moves(int count) const { return {played_.moves.begin(), played_.moves.begin() + count}; }
  Placement placement(int ply) const { return {side(ply), square(ply)}; }
  /// The plies from `first` up to but not including `last`.
  std::vector<Placement> placements(int first, int last) const;
  /// The same in words, as "White's e2, Black's d1 and White's c1".
  std::string told(int first, int last) const;
  /// What comes between the move and that ply, as "after White's e2, ", or "later, " if it is too
  /// much to tell; nothing if there is nothing.
  std::string lead_in(int ply) const;

private:
  Replay played_;
};

}  // namespace outflank
