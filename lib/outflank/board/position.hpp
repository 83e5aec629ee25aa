#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <optional>

#include "outflank/board/move.hpp"
#include "outflank/board/rules.hpp"
#include "outflank/board/score.hpp"
#include "outflank/board/square.hpp"

namespace outflank {

/// The discs, the side to move and the rules: all that decides how a game may go on.
class Position {
public:
  /// The position before the first move. Throws std::invalid_argument for an unsupported size.
  explicit Position(Rules rules);
  Position() : Position(Rules()) {}
  /// Throws std::invalid_argument if discs overlap or lie off the board.
  Position(SquareSet black, SquareSet white, Side to_move, Rules rules = {});

  const Rules& rules() const { return rules_; }
  Side side() const { return side_; }
  SquareSet player() const { return player_; }
  SquareSet opponent() const { return opponent_; }
  SquareSet discs(Side side) const { return side == side_ ? player_ : opponent_; }
  SquareSet empties() const { return rules_.squares() - player_ - opponent_; }
  int empty_count() const { return empties().size(); }

  /// True while a free opening has not filled the centre.
  bool is_placing() const;
  SquareSet legal_moves() const;
  /// The discs that a move on the empty `square` would outflank.
  SquareSet flips(Square square) const;

  /// The position after a move on `square`, or nothing if that is illegal.
  std::optional<Position> try_move(Square square) const;
  /// The position after `move`, which must be legal. A pass is taken on trust, so that callers can
  /// also ask what the other side could do.
  Position after(Move move) const;
  /// This position, or the next if the side to move has to pass.
  Position after_forced_pass() const { return must_pass() ? after(Move::pass()) : *this; }

  /// The side to move cannot, but the other side can.
  bool must_pass() const;
  /// Neither side can move.
  bool is_over() const;
  /// The score if the game ended here.
  Score final_score() const;

  friend auto operator<=>(const Position&, const Position&) = default;

private:
  Position after(Square square, SquareSet flipped) const;

  SquareSet player_;
  SquareSet opponent_;
  Side side_ = Side::black;
  Rules rules_;
};

}  // namespace outflank

template <>
struct std::hash<outflank::Position> {
  std::size_t operator()(const outflank::Position& position) const noexcept;
};
