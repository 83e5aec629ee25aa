#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "train/workers.hpp"

namespace outflank::train {

/// A board on which the side to move has a move, and the value that the network should give it.
/// Files of samples are rows of these, so it has no padding.
struct [[gnu::packed]] Sample {
  tuned::Bits player;
  tuned::Bits opponent;
  std::int16_t label;

  tuned::Board board() const { return {player, opponent}; }
};

/// Games of the engine against itself. It sometimes plays a bad move on purpose, because most of
/// what a search has to judge lies after one.
struct SelfPlay {
  /// Half of the games search this deep, and half one ply less, since the side that has the last
  /// ply of a search looks a little better than it is.
  int depth;
  /// The share of a label that comes from the next board's label, and not from the board's own
  /// search: the lambda of TD(lambda).
  double lambda = 0.7;
  bool slips = true;
  /// Where half of the games start. The others start with a few random moves.
  std::span<const tuned::Board> openings;
  /// Some corners are given away before those random moves.
  bool has_handicap = false;
  /// A second game branches off where the network misjudged the first one most. That gives it more
  /// of the sharp boards, with a wall or a sacrifice, on which it errs.
  bool has_variation = false;

  /// The boards of one game and its variation, as far as the network has to judge them.
  std::vector<Sample> play(tuned::Engine& engine, Random& random) const;
};

}  // namespace outflank::train
