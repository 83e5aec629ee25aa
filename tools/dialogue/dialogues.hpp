#pragma once

#include <filesystem>
#include <vector>

#include "outflank/play/match.hpp"
#include "outflank/puzzles/practice/sitting.hpp"
#include "outflank/system/file_lock.hpp"

namespace outflank::cli {

/// Lets the user step through a game, from the board after `number` moves, and try other
/// moves. Returns false if the user has had enough, and true to go on to the next game.
bool step_through(const Record& record, int number, const Book& book, Solver& solver);

/// Sets the player the puzzles of `deck`, as a `Sitting` chooses them.
void practise(const Deck& deck, const SittingOptions& options, Solver& solver);

struct MatchSettings {
  std::filesystem::path file;
  std::unique_ptr<FileLock> lock;  ///< Of that file.
  bool is_unnamed;  ///< The player did not choose the file, so it is removed once one is chosen.
  std::uint64_t seed;
  Book book;
};

/// Plays until the game is over or the player leaves, and saves it after every move.
void play_at_prompt(Match match, MatchSettings settings, Solver& solver);

/// The lock of a new file for a match. Throws, with the reason, unless one can be saved at `path`
/// without replacing anything.
std::unique_ptr<FileLock> claim_match_file(const std::filesystem::path& path);

}  // namespace outflank::cli
