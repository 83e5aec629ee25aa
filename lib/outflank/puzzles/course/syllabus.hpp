#pragma once

// Which puzzles each lesson has.

#include <array>
#include <span>
#include <string_view>

#include "outflank/board/position.hpp"
#include "outflank/board/range.hpp"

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
};

struct LessonPlan {
  std::string_view name;  ///< As in data/lessons.txt.
  /// From easy to hard. The first also gives the worked example.
  std::array<Exercise, 3> exercises;
};

std::span<const LessonPlan> syllabus();

}  // namespace outflank
