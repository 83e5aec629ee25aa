#pragma once

#include <filesystem>
#include <vector>

#include "outflank/play/match.hpp"
#include "outflank/puzzles/puzzle.hpp"

namespace outflank::cli {

/// Lets the user step through a game, from the board after `number` moves, and try other
/// moves. Returns false if the user has had enough, and true to go on to the next game.
bool step_through(const Record& record, int number, const Book& book, Solver& solver);

/// Sets the player the puzzles that are `due`, in turn, and adds each answer at once to the file of
/// `progress`. An opening comes from a first move that depends on the `seed` and the tries so far.
void practise(const std::vector<const Puzzle*>& due, const std::filesystem::path& progress,
              std::uint64_t seed, Solver& solver);

struct MatchSettings {
  std::filesystem::path file;
  bool is_unnamed;  ///< The player did not choose the file, so it is removed once one is chosen.
  std::uint64_t seed;
  bool has_coach;
  Book book;
};

/// Plays until the game is over or the player leaves, and saves it after every move.
void play_at_prompt(Match match, MatchSettings settings, Solver& solver);

/// Throws, with the reason, unless a match can be saved at `path` without replacing anything.
void check_new_match_file(const std::filesystem::path& path);

}  // namespace outflank::cli
