#pragma once

#include "outflank/search/kernels/board.hpp"

namespace outflank::tuned {

/// An estimate of a score, in fractions of a disc.
using Value = int;
inline constexpr Value disc = 32;
/// Beyond every value.
inline constexpr Value infinity = max_score * disc + 1;

/// What the network says of a board, without search.
struct Evaluation {
  Value value;
  /// How far a search is expected to move the value: small in a quiet position, large in a sharp
  /// one.
  Value volatility;

  friend bool operator==(Evaluation, Evaluation) = default;
};

}  // namespace outflank::tuned
