#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/range.hpp"
#include "outflank/puzzles/task.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

/// Where a puzzle's position occurred.
struct PuzzleSource {
  std::optional<Origin> origin;  ///< None for a generated position.
  Game game;                     ///< With the moves up to the position.
  std::optional<Square> played;  ///< The move that the game went on with.
};

struct PuzzleReasons {
  Square temptation;                      ///< The wrong move that is likeliest to be played.
  std::string explanation;                ///< Of the solution.
  std::map<Square, std::string> why_not;  ///< For each wrong first move.
  std::string merit;  ///< The explanation, without what it says against the temptation.
  /// For a printed answer: against the other moves on offer, with one for all that fail alike.
  std::vector<std::string> objections;
};

enum class PuzzleLevel : std::uint8_t { beginner, club, expert };
inline constexpr std::array all_puzzle_levels = {PuzzleLevel::beginner, PuzzleLevel::club,
                                                 PuzzleLevel::expert};
std::string_view name(PuzzleLevel level);

/// A task in which exactly one of three or more first moves keeps the goal. In an opening, a
/// repertoire may have several, and a `choice` offers only some of the moves.
struct Puzzle {
  Task task;
  Line line;  ///< The solution against the toughest defence.
  /// Best first. Exact if the puzzle is played out, or is near the end of the game.
  std::vector<AssessedMove> moves;
  std::map<Square, Line> refutations;  ///< Of every other first move.
  std::vector<std::string> themes;     ///< The main one first.
  double difficulty = 0;  ///< The chance in percent that a tournament player misses it.
  PuzzleSource source;
  std::optional<PuzzleReasons> reasons;  ///< From `add_reasons`. A deck does not keep them.
  /// The chance in percent that a player of `PuzzleRules::pupil_rating` goes wrong anywhere along
  /// the line. A deck does not keep it.
  std::optional<double> pupil_difficulty;

  /// The pupil's, if there is one. Bands, filters and sorting go by it.
  double felt_difficulty() const { return pupil_difficulty.value_or(difficulty); }
  const Position& position() const { return task.position; }
  Square solution() const { return line.front().square(); }
  /// The solution is the best move by a search that did not reach the end of the game.
  bool has_estimated_answer() const {
    return !task.answers.empty() && !moves.front().value.is_exact();
  }
  /// Sixteen hexadecimal digits from the position and the kind, which all mirror images share.
  std::string id() const;
  /// The main theme. It is never empty.
  std::string_view theme() const;
  PuzzleLevel level() const;
};

/// Takes a few milliseconds for each wrong move in an ending, and some tens in the midgame.
void add_reasons(Puzzle& puzzle, Solver& solver, Language language = {});

/// A longer race for a corner takes too long to prove.
inline constexpr int max_corner_moves = 5;

/// What makes a position a puzzle.
struct PuzzleRules {
  std::vector<std::string> kinds = {"win"};  ///< The first that fits is taken.
  bool strict = false;  ///< Only one move keeps the goal at every turn of the line.
  Score margin = 4;     ///< The least lead of the solution in `best`, `midgame` and `choice`.
  Range corner_moves = {2, 3};  ///< How many moves a `corner` puzzle may take.
  int most_played_out =
      max_squares;  ///< With more empties, `win`, `draw` and `best` are not tried.
  /// A legal move that a `choice` has to offer as a wrong one. A second one is then from
  /// `other_decoys` or is not safe, so that the lesson of the first is enough to rule it out.
  std::optional<Square> decoy;
  SquareSet other_decoys;
  std::optional<int> pupil_rating;  ///< For whom the difficulty is found as well.
};

/// The puzzle that `position` poses, if any, without a source. It is the same whatever `solver` has
/// searched before.
std::optional<Puzzle> find_puzzle(const Position& position, const PuzzleRules& rules,
                                  Solver& solver);

}  // namespace outflank
