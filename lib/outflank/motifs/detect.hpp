#pragma once

// The one way to ask whether a move shows an idea. Notes, causes, praise, themes and lessons all
// come through here.

#include <optional>
#include <vector>

#include "outflank/motifs/expected_line.hpp"

namespace outflank::motifs {

/// A legal move, as a detector sees it.
struct Turn {
  /// A move by itself. An idea that needs the play after it is then never found.
  Turn(const Position& position, Square square)
      : before(position), move(square), after(position.after(square)) {}
  /// The move at that ply of `play`, which must outlive the turn.
  Turn(const ExpectedLine& play, int at) : Turn(play.position(at), play.square(at)) {
    line = &play;
    ply = at;
  }

  /// The same turn, for a question about these squares only, such as one corner of the four.
  Turn about(SquareSet squares) const {
    Turn narrowed = *this;
    narrowed.focus = squares;
    return narrowed;
  }

  Side side() const { return before.side(); }
  const Rules& rules() const { return before.rules(); }
  SquareSet flips() const { return before.opponent() - after.player(); }
  /// The position before the move, as the opponent would find it.
  Position unmoved() const { return before.after(Move::pass()); }
  /// The position after the move, if the same side could move again.
  Position again() const { return after.after(Move::pass()); }

  Position before;
  Square move;
  Position after;
  const ExpectedLine* line = nullptr;
  int ply = 0;
  SquareSet focus = before.rules().squares();
};

std::optional<Motif> detect(Idea idea, const Turn& turn);
inline bool shows(Idea idea, const Turn& turn) {
  return detect(idea, turn).has_value();
}

/// The first of `ideas` that the move shows.
std::optional<Motif> first_of(std::initializer_list<Idea> ideas, const Turn& turn);

/// The first move of `side` in `line`, up to and including `last_ply`, that shows the idea. With a
/// `focus`, only those squares are asked about.
std::optional<Motif> first_shown(Idea idea, const ExpectedLine& line, Side side, int last_ply,
                                 std::optional<SquareSet> focus = {});

/// What speaks for a move, the weightiest first, and two things at most. What the `rival` move does
/// too is left out. There is nothing under anti, where the usual ideas do not hold.
std::vector<Motif> merits(const Turn& turn, const std::optional<Turn>& rival = {});

}  // namespace outflank::motifs
