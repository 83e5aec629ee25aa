#pragma once

// The options that choose among puzzles, and the advice when they leave none.

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "outflank/puzzles/mine.hpp"

namespace outflank::cli {

struct PuzzleOptions {
  std::vector<std::string> themes;
  std::vector<std::string> main_themes;
  std::string difficulty;
  std::string level;

  void declare(Command& command);
  std::optional<PuzzleLevel> chosen_level() const;
  PuzzleFilter filter() const;
};

/// Which condition was too narrow, and what to change; empty if none was.
std::string no_puzzle_text(PuzzleCondition narrowest, const MiningOptions& options);

}  // namespace outflank::cli
