#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>

#include "outflank/board/range.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

enum class Play : std::uint8_t { random, human_like };

/// What positions are wanted.
struct Wish {
  Rules rules;
  std::optional<Range> empties;  ///< None for the ends of games, however early.
  Play play = Play::random;
  std::optional<Side> side;
  std::optional<Range> mobility;
  std::optional<Range> score;  ///< Exact near the end of the game, and estimated before.
  std::uint64_t seed = 1;
};

struct GeneratedPosition {
  Position position;                ///< The side to move has a move, unless the end was wanted.
  Line moves;                       ///< That lead to it from the start, without passes.
  std::optional<Assessment> value;  ///< If a score was wished for.
};

struct Attempt {
  std::optional<GeneratedPosition> made;  ///< None if the game missed the wish.
  int effort = 1;                         ///< Roughly, in games of random play.
};

/// Throws std::invalid_argument, with the reason, for a wish that plainly no game can meet.
void check_wish(const Wish& wish);
/// Plays one game. It depends only on the wish and the `number`, so any thread may play any.
Attempt attempt(const Wish& wish, std::uint64_t number, Solver& solver);

/// The effort of an exact solve, in the units of `Attempt`.
int solving_effort(const Position& position);

/// Lets each position through once, mirror images counted as one, and tells when a search for more
/// has gone on for too long in vain.
class Sieve {
public:
  bool admit(const Position& position);
  void spend(int effort) { fruitless_effort_ += effort; }
  bool is_exhausted() const { return fruitless_effort_ > patience; }
  int size() const { return static_cast<int>(seen_.size()); }

private:
  static constexpr int patience = 100'000;

  std::unordered_set<Position> seen_;
  int fruitless_effort_ = 0;
};

}  // namespace outflank
