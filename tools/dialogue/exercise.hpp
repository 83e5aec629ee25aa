#pragma once

#include <functional>
#include <vector>

#include "dialogue/prompt.hpp"
#include "outflank/puzzles/puzzle.hpp"

namespace outflank::cli {

/// One puzzle, played at the prompt.
class Exercise {
public:
  /// `record` is told once whether the puzzle was solved unaided, as soon as that is known.
  Exercise(const Puzzle& puzzle, Prompt& prompt, Solver& solver,
           std::function<void(bool is_solved)> record);

  /// Returns false if the player has had enough.
  bool play();

private:
  struct Step {
    Task task;
    std::optional<Square> last_move;
  };

  void show_board();
  void answer(Square move);
  void hint();
  void reveal();
  void score(bool is_solved);

  const Puzzle& puzzle_;
  Prompt& prompt_;
  Solver& solver_;
  std::function<void(bool)> record_;  ///< Empty once it has been told.
  std::vector<Step> steps_;
  bool has_hinted_theme_ = false;
  bool is_over_ = false;
};

}  // namespace outflank::cli
