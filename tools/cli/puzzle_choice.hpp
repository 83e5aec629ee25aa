#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "outflank/puzzles/puzzle.hpp"

namespace outflank::cli {

/// The options by which `puzzles` and `drill` choose among puzzles.
class PuzzleChoice {
public:
  void declare(Command& command);
  /// Throws std::invalid_argument for a difficulty that cannot be read. Call it before `accepts`.
  void check();
  bool accepts(const Puzzle& puzzle) const;

private:
  std::vector<std::string> themes_;
  std::string difficulty_;
  std::vector<std::string> bands_;
  Range percent_ = {0, 100};
};

}  // namespace outflank::cli
