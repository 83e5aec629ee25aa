#pragma once

// Finding puzzles in games.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/puzzles/deck.hpp"
#include "outflank/records/player_choice.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// Which puzzles are wanted. An empty list allows all.
struct PuzzleFilter {
  std::vector<std::string> themes;  ///< A puzzle needs one of them.
  std::vector<std::string> bands;   ///< Of difficulty: "easy", "medium", "hard" or "expert".
  Range difficulty = {0, 100};

  bool accepts(const Puzzle& puzzle) const;
};

struct MiningOptions {
  PuzzleRules rules;
  Range empties = {6, 14};
  PlayerChoice player;         ///< Who has to be to move.
  bool only_mistakes = false;  ///< Only where the game's move threw the result away.
  bool one_per_game = false;
  bool unique = true;  ///< Give a puzzle once, however many games reach it or a mirror image of it.
  PuzzleFilter filter;
  std::optional<int> count;  ///< The job ends once it has so many.
};

/// Throws std::invalid_argument, with the reason, if no such puzzles can be made under `rules`.
void check_mining_options(const MiningOptions& options, const Rules& rules = {});

struct MinedGame {
  Record record;
  Replay played;
  Deck puzzles;  ///< In the order of play; none if the record is unreadable or illegal.
};

/// A game whose rules do not suit a kind, as anti-Reversi does not suit `corner`, gives none of it.
void mine_puzzles(GameReader& games, const MiningOptions& options,
                  const Receiver<MinedGame>& receive, const BatchOptions& batch = {});
/// The same, with all the puzzles at once. Faulty records are passed over.
Deck mine_puzzles(GameReader&& games, const MiningOptions& options = {},
                  const BatchOptions& batch = {});

/// Mines games that the computer plays as people would, until it has `options.count` puzzles. If a
/// long search turns up no more, it ends with fewer.
void generate_puzzles(const Rules& rules, std::uint64_t seed, const MiningOptions& options,
                      const Receiver<Puzzle>& receive, const BatchOptions& batch = {});

/// The first `count` puzzles that `filter` accepts, each once.
Deck select_puzzles(Deck deck, const PuzzleFilter& filter, std::optional<int> count = {});
/// The same of the decks in `files`. With no
/// files, those of the starter deck. Throws std::runtime_error if a deck cannot be read.
Deck merge_decks(const std::vector<std::filesystem::path>& files, const PuzzleFilter& filter = {},
                 std::optional<int> count = {});

}  // namespace outflank
