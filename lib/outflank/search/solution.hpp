#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "outflank/board/move.hpp"
#include "outflank/search/bounds.hpp"
#include "outflank/search/limits.hpp"

namespace outflank {

/// What a search found out about a score.
struct Assessment {
  Bounds bounds;    ///< Proved.
  Score score = 0;  ///< Within the bounds: exact if they meet, otherwise an estimate.

  bool is_exact() const { return bounds.is_exact(); }
  Assessment operator-() const { return {-bounds, -score}; }
};

struct AssessedMove {
  Square square;
  Assessment value;  ///< For the side that plays it.
};

/// What to find out about a position. By default: its exact score, and a best line to the end.
struct Request {
  bool outcome_only = false;  ///< Stop as soon as win, draw or loss is proved.
  bool all_moves = false;     ///< Assess every legal move too.
  /// Estimate with a search of this many plies, unless that reaches the end of the game.
  std::optional<int> depth;
  Limits limits;
  /// Called whenever more is known of the position's score.
  std::function<void(const Assessment&)> on_progress;
};

struct Solution {
  Assessment value;
  /// For an exact score, best play to the end of the game; for an estimate, the expected play;
  /// otherwise a first move that secures the lower bound, or else the one that looks best. An
  /// interruption may cut it short.
  Line line;
  std::vector<AssessedMove> moves;  ///< Best first, if they were requested.
  std::optional<int> depth;         ///< The depth reached, if the search was limited by depth.
  bool interrupted = false;         ///< The limits were reached first.
  std::uint64_t nodes = 0;
};

}  // namespace outflank
