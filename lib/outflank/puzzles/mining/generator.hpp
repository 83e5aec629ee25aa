#pragma once

#include <cstdint>
#include <optional>

#include "outflank/batch/each_record.hpp"
#include "outflank/board/random.hpp"
#include "outflank/board/range.hpp"
#include "outflank/openings/book.hpp"

namespace outflank {

enum class Play : std::uint8_t { random, human_like };

/// What positions are wanted.
struct GeneratorOptions {
  Rules rules;
  std::optional<Range> empties;  ///< None for the ends of games, however early.
  Play play = Play::random;
  std::optional<Side> side;
  std::optional<Range> mobility;
  std::optional<Range> score;  ///< Exact near the end of the game, and estimated before.
  std::uint64_t seed = 1;
  /// If there is one, an estimated score must also be in range by it, or by a deeper search.
  std::optional<Book> book;
};

struct GeneratedPosition {
  Position position;                ///< The side to move has a move, unless the end was wanted.
  Line moves;                       ///< That lead to it from the start, without passes.
  std::optional<Assessment> value;  ///< If the options have a score.
};

/// Plays on until so many squares are empty, as people of that `rating` do, or else at random.
GeneratedPosition play_game(const Position& start, int empties, std::optional<int> rating,
                            Random& random, Solver& solver);

/// Gives `count` positions, no two of which are mirror images. Returns how many it gave, which is
/// fewer if a long search turns up no more. Throws std::invalid_argument, with the reason, if
/// plainly no game can meet the options.
int generate_positions(const GeneratorOptions& options, int count,
                       const Receiver<GeneratedPosition>& receive, const BatchOptions& batch = {});

/// What was made of a generated position.
struct Candidate {
  int effort = 0;  ///< The work that it took, roughly, in games of random play.
  /// Called in the order of the games. Returns whether the candidate is new, and counts.
  std::function<bool()> accept;
};
/// The loop behind `generate_positions`, for searches that want something else of each position.
int search_generated_games(
    const GeneratorOptions& options, int count,
    const std::function<Candidate(GeneratedPosition&&, Solver&, CheckpointEntry&)>& process,
    const BatchOptions& batch);

/// Of an exact solve, in the units of `Candidate::effort`.
int solving_effort(const Position& position);

}  // namespace outflank
