#pragma once

// A graded course of lessons, each with a text, a worked example and puzzles.

#include <cstdint>
#include <string>
#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/puzzles/course/lesson_text.hpp"
#include "outflank/puzzles/deck.hpp"

namespace outflank {

struct Lesson {
  int number;        ///< From 1.
  std::string name;  ///< For its files, as "01-corners".
  LessonText text;
  Puzzle example;
  Deck worksheet;  ///< These and the example have their reasons.
  Deck practice;   ///< Further puzzles, for the drill.
};

/// A course looks into no more games than this.
inline constexpr std::size_t most_course_games = 2000;

/// The puzzles come from the legal 8x8 `games` as far as those go, and then from games that the
/// computer plays. Each game gives one at most, and no position is in the answer of another. The
/// same arguments give the same course.
std::vector<Lesson> make_course(std::vector<Record> games, std::uint64_t seed,
                                const BatchOptions& batch = {});
/// One lesson of the course without games, by its `number`.
Lesson make_lesson(int number, std::uint64_t seed, const BatchOptions& batch = {});

}  // namespace outflank
