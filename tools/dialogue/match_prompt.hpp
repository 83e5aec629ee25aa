#pragma once

#include <filesystem>

#include "outflank/play/match.hpp"

namespace outflank::cli {

struct MatchSettings {
  std::filesystem::path file;
  bool is_unnamed;  ///< The player did not choose the file, so it is removed once one is chosen.
  std::uint64_t seed;
  bool has_coach;
};

/// Plays until the game is over or the player leaves, and saves it after every move.
void play_at_prompt(Match match, MatchSettings settings, Solver& solver);

/// Throws, with the reason, unless a match can be saved at `path` without replacing anything.
void check_new_match_file(const std::filesystem::path& path);

}  // namespace outflank::cli
