#pragma once

// Looking through one game for a puzzle that fits a place in a lesson.

#include <optional>

#include "outflank/board/random.hpp"
#include "outflank/puzzles/course/syllabus.hpp"

namespace outflank {

struct WantedExercise {
  const LessonPlan& plan;
  const Exercise& exercise;
  Shortcuts barred;  ///< None of these may solve it.

  /// A worked example also has to suit the plan's illustrators.
  bool is_example() const { return &exercise == &plan.example; }
};

/// The first such puzzle of the legal `game`, with a source that has no origin.
std::optional<Puzzle> exercise_in(const Game& game, const WantedExercise& wanted, Random& random,
                                  Solver& solver);

}  // namespace outflank
