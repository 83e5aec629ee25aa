#pragma once

// The computer as a player.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/random.hpp"
#include "outflank/openings/move_values.hpp"

namespace outflank {

/// One of ten steps, from a child's first games to full strength.
class Level {
public:
  static constexpr int count = 10;

  /// Throws std::invalid_argument unless `number` is from 1 to `count`.
  explicit Level(int number);
  /// Reads one of `names()`.
  static std::optional<Level> parse(std::string_view name);
  /// The numbers, and then "easy", "medium" and "hard", which stand for three of them.
  static std::vector<std::string> names();
  static Level medium();

  int number() const { return number_; }
  /// The top level always plays the best move that it finds.
  bool is_top() const { return number_ == count; }
  /// A rough figure on the scale of human/rating.hpp, for standard 8x8 play.
  int rating() const;

  friend bool operator==(Level, Level) = default;

private:
  int number_;
};

/// The side to move must have a move. The choice depends only on the arguments and on `random`,
/// whatever `solver` has searched before.
Square choose_move(const Position& position, std::optional<Square> last_move, Level level,
                   const Book& book, Random& random, Solver& solver);

/// The same for an engine, which may have to pass, and which knows the last move only from the
/// positions of the game so far.
Move choose_engine_move(const Position& position, std::span<const Position> history, Level level,
                        const Book& book, Random& random, Solver& solver);

/// How far an engine searches. What is not set follows `Budget::quick`, except that a deeper search
/// goes with an earlier solve.
struct EngineDepth {
  std::optional<int> depth;
  std::optional<int> exact_empties;

  Query query(const Position& position, const Limits& limits) const;
};

}  // namespace outflank
