#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "outflank/search/evaluation/value.hpp"
#include "outflank/search/limits.hpp"
#include "outflank/search/midgame/midgame_table.hpp"
#include "outflank/search/midgame/tuning.hpp"

namespace outflank::tuned {

/// The moves that a search expects, without the passes.
struct Variation {
  std::array<std::uint8_t, 63> squares;
  std::uint8_t size = 0;

  void assign(int first, const Variation& rest) {
    squares[0] = static_cast<std::uint8_t>(first);
    std::copy_n(rest.squares.begin(), rest.size, squares.begin() + 1);
    size = rest.size + 1;
  }
};

/// With `none` a search is plain minimax, which is of use only to test it.
enum class Pruning : std::uint8_t { none, selective };

/// The depth of the search that stands in for one of `depth` in ProbCut.
constexpr int probe_depth(int depth) {
  return depth / 4 * 2 + depth % 2;
}

/// One thread's depth-limited search, below the root. A pass does not use up depth. Searches throw
/// `Interrupted` when the limits are reached.
class Midgame {
public:
  struct Settings {
    /// A table to go on with. Without one, results do not depend on earlier searches.
    MidgameTable* table = nullptr;
    Limits limits;
    Pruning pruning = Pruning::selective;
    /// A board is solved if the search would end with at most this many empties. It is no less than
    /// `Network::least_empties` - 1.
    int solved_past_depth = midgame::solved_past_depth;
    bool is_shared = false;  ///< Other threads may be running the same search, on the same table.

    /// The depth beyond that which first reaches the solved boards; negative short of it.
    int spare_plies(int empties, int depth) const { return depth + solved_past_depth - empties; }
  };

  virtual ~Midgame() = default;

  /// Sets up the searches that follow.
  virtual void begin(const Settings& settings) = 0;
  virtual const Settings& settings() const = 0;

  /// The value of `board`, with its `line`, if that lies between `alpha` and `beta`. Otherwise a
  /// bound on the side where it lies, at or beyond that end.
  virtual Value search(Board board, int depth, Value alpha, Value beta, Variation& line) = 0;
  /// A null-window search: a lower bound if the value is `beta` or more, otherwise an upper bound.
  virtual Value scout(Board board, int depth, Value beta) = 0;
  /// The side to move must have a move.
  virtual Evaluation evaluate(Board board) = 0;
};

}  // namespace outflank::tuned
