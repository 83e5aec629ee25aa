#pragma once

#include "outflank/board/move.hpp"
#include "outflank/search/bounds.hpp"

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

}  // namespace outflank
