#pragma once

#include <vector>

#include "outflank/search/midgame/midgame.hpp"

namespace outflank::tuned {

/// The moves of one board, searched to ever greater depths.
class RootSearch {
public:
  struct Candidate {
    int square;
    Board child;
    Value value = 0;
    int depth = 0;         ///< Of the search that gave the value, with this move as its first ply.
    bool is_bound = true;  ///< The move is worth `value` at most, and has no line.
    Variation replies;
  };
  /// The moves that need a value and a line. Of the others it is enough to know that they are
  /// worse.
  struct Wanted {
    int best = 1;
    Bits required = 0;
  };

  /// `moves` are legal on `board`, and there is one at least. Call `midgame.begin` first. It
  /// searches the first ply, so there is always an answer.
  RootSearch(Midgame& midgame, Board board, Bits moves);

  /// Searches one depth. If that is interrupted, what it had found by then stands.
  void iterate(int depth, Wanted wanted);

  /// Best first.
  const std::vector<Candidate>& candidates() const { return candidates_; }
  const Candidate& best() const { return candidates_.front(); }

private:
  /// Finds the value of `candidate`, unless it proves to be `floor` or less.
  void find_value(Candidate& candidate, int depth, Value guess, Value floor);

  Midgame& midgame_;
  std::vector<Candidate> candidates_;
};

}  // namespace outflank::tuned
