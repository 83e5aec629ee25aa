#pragma once

// Which puzzles each lesson has.

#include <array>
#include <span>
#include <string_view>

#include "outflank/puzzles/course/examples.hpp"
#include "outflank/puzzles/mining/shortcuts.hpp"

namespace outflank {

/// One sort of puzzle within a lesson.
struct Exercise {
  std::string_view kind;
  std::string_view theme;  ///< The main one.
  Range empties;
  double most_difficulty;
  /// For a `choice`: the moves that commit the fault that the lesson is about. One is offered.
  SquareSet (*faults)(const Position&) = nullptr;
  int corner_moves = 1;  ///< For a `corner`.
  /// If it is given, the moves that can be the answer. It spares the search of most positions.
  SquareSet (*answers)(const Position&) = nullptr;
};

struct LessonPlan {
  std::string_view name;  ///< As in data/lessons.txt.
  Exercise example;
  const Illustrators* illustrators;
  std::array<Exercise, 3> exercises;  ///< From easy to hard.
  Shortcuts taught;  ///< Those that are the lesson's own rule, and so may solve any puzzle.
  /// Until the lesson on traps, no answer is an X-square or C-square beside an empty corner.
  bool may_risk_corner = false;
};

std::span<const LessonPlan> syllabus();

}  // namespace outflank
