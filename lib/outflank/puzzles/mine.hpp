#pragma once

// Finding puzzles in games.

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/puzzles/deck.hpp"
#include "outflank/records/player_choice.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// What a position has to meet, in the order in which that is asked. A job that finds no puzzle
/// returns the last one that any position reached, which is the one that was too narrow.
enum class PuzzleCondition : std::uint8_t {
  input,
  empties,
  player,
  mistake,
  kind,
  theme,
  difficulty,
  level,
  exclusion,
  all_met
};

/// Which puzzles are wanted. An empty list allows all.
struct PuzzleFilter {
  std::vector<std::string> themes;  ///< A puzzle needs one of them.
  std::vector<std::string> bands;   ///< Of difficulty: "easy", "medium", "hard" or "expert".
  Range difficulty = {0, 100};
  std::vector<std::string> main_themes;  ///< Its main theme has to be one of them.
  std::vector<PuzzleLevel> levels;
  std::set<Position> excluded;  ///< With their mirror images.

  PuzzleCondition first_unmet(const Puzzle& puzzle) const;
  /// The last condition that any puzzle of `deck` reaches.
  PuzzleCondition furthest(const Deck& deck) const;
  bool accepts(const Puzzle& puzzle) const {
    return first_unmet(puzzle) == PuzzleCondition::all_met;
  }
};

/// Has the last word on each puzzle that would be given, in their order and one at a time.
using PuzzleVeto = std::function<bool(const Puzzle&)>;

struct MiningOptions {
  PuzzleRules rules;
  Range empties = {6, 14};
  PlayerChoice player;  ///< Who has to be to move.
  /// Only where the game's move threw the result away. With a `midgame` or `choice` among the
  /// kinds, or with more empties than can be solved, also where it lost many discs; and an answer
  /// that was missed again is given once.
  bool only_mistakes = false;
  bool one_per_game = false;
  PuzzleFilter filter;
  std::optional<int> count;   ///< The job ends once it has so many.
  bool with_reasons = false;  ///< Each puzzle gets `add_reasons`, on the job's threads.
  PuzzleVeto refuses;         ///< What it refuses does not count.
  Language language;          ///< That of the reasons.
};

/// Throws std::invalid_argument, with the reason, if no such puzzles can be made under `rules`.
void check_mining_options(const MiningOptions& options, const Rules& rules = {});

struct MinedGame {
  Record record;
  Replay played;
  Deck puzzles;  ///< In the order of play; none if the record is unreadable or illegal.
};

/// Gives a puzzle once, however many games reach it or a mirror image of it. A game whose rules do
/// not suit a kind, as anti-Reversi does not suit `corner`, gives none of it.
PuzzleCondition mine_puzzles(GameReader& games, const MiningOptions& options,
                             const Receiver<MinedGame>& receive, const BatchOptions& batch = {});
/// The same, with all the puzzles at once. Faulty records are passed over.
Deck mine_puzzles(GameReader&& games, const MiningOptions& options = {},
                  const BatchOptions& batch = {});

/// Mines games that the computer plays as people would, until it has `options.count` puzzles. If a
/// long search turns up no more, it ends with fewer.
PuzzleCondition generate_puzzles(const Rules& rules, std::uint64_t seed,
                                 const MiningOptions& options, const Receiver<Puzzle>& receive,
                                 const BatchOptions& batch = {});

/// Takes the wanted puzzles from a `deck` that is made already. Of the `options`, only the filter,
/// the count, the veto, the pupil's rating and those for the reasons apply.
PuzzleCondition pick_puzzles(Deck deck, const MiningOptions& options,
                             const Receiver<Puzzle>& receive, const BatchOptions& batch = {});

/// The puzzles that `filter` accepts, each once.
Deck select_puzzles(Deck deck, const PuzzleFilter& filter);

/// The puzzles of the decks in `files`, each once, or with none those of the starter deck. An
/// opening that several decks have gets the answers of all. Throws std::runtime_error if one cannot
/// be read.
Deck merge_decks(const std::vector<std::filesystem::path>& files);

}  // namespace outflank
