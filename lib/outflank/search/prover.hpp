#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>

#include "outflank/board/position.hpp"
#include "outflank/search/bounds.hpp"
#include "outflank/search/limits.hpp"

namespace outflank {

/// What `Solver` needs from a search: null-window proofs, and advice on where to begin.
///
/// A *threshold* is an odd number. Scores are even, so a score is either above it or below it, and
/// the same question for the other side has the negated threshold.
class Prover {
public:
  virtual ~Prover() = default;

  /// Returns a lower bound of the score if that is above `threshold`, otherwise an upper bound
  /// below it. Throws `Interrupted` when `limits` are reached.
  virtual Score prove(const Position& position, Score threshold, const Limits& limits) = 0;

  /// Reports ever better guesses of the score, as far as `window` asks for them. Time spent here
  /// is won back in the proofs that follow. Throws `Interrupted` when `limits` are reached.
  virtual void guess(const Position& position, Bounds window, const Limits& limits,
                     const std::function<void(Score)>& report) = 0;

  /// The move that did best when `position` was last searched, if that is remembered.
  virtual std::optional<Square> remembered_move(const Position& position) const = 0;

  /// Positions visited so far.
  virtual std::uint64_t nodes() const = 0;
};

/// Finds a score, clamped to `window`, by null-window searches that start from `guess` (MTD(f)).
/// `search(threshold)` answers as `Prover::prove` does. A right guess costs two searches.
template <typename Search>
Score mtdf(Bounds window, Score guess, Search search) {
  Score threshold = guess > 0 ? guess - 1 : guess + 1;
  for (int searches = 1; !window.is_exact(); ++searches) {
    threshold = std::clamp(threshold, window.lower + 1, window.upper - 1);
    const Score bound = window.clamp(search(threshold));
    // A guess that is still wrong after a few steps may be far out: lengthen the stride.
    const int stride = std::min(1 + searches / 4 * 2, (window.upper - window.lower) / 4 * 2 + 1);
    if (bound > threshold) {
      window.lower = bound;
      threshold = bound + stride;
    } else {
      window.upper = bound;
      threshold = bound - stride;
    }
  }
  return window.lower;
}

}  // namespace outflank
