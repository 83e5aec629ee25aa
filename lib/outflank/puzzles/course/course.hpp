#pragma once

// A graded course of lessons, each with a text, a worked example and puzzles.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "outflank/batch/batch.hpp"
#include "outflank/puzzles/course/examples.hpp"
#include "outflank/puzzles/course/lesson_text.hpp"
#include "outflank/puzzles/deck.hpp"
#include "outflank/records/read.hpp"

namespace outflank {

inline constexpr int lesson_count = 10;
inline constexpr std::size_t puzzles_in_lesson = 12;

struct Lesson {
  int number;        ///< From 1.
  std::string name;  ///< For its files, as "01-corners".
  LessonText text;
  Puzzle example;
  Demonstration demonstration;  ///< Of the example.
  Deck puzzles;
};

/// The lessons of this seed come with Outflank, and take no search.
inline constexpr std::uint64_t built_in_course_seed = 1;
struct CourseGames {
  std::vector<Record> sample;
  int under_other_rules = 0;  ///< How many were left out, as the lessons are for the standard game.
};

/// As many of the `games` as a course looks into, each with the same chance. `accepts` sees each
/// record first. It has to refuse those that are faulty or illegal.
CourseGames sample_for_course(GameReader& games, std::uint64_t seed,
                              const std::function<bool(const Record&)>& accepts);

/// The puzzles come from the legal 8x8 `games` as far as those go, and then from the built-in
/// lessons, or with another seed from games that the computer plays. Each game gives one at most,
/// and no position is in the answer of another. The same arguments give the same course.
std::vector<Lesson> make_course(std::vector<Record> games, std::uint64_t seed,
                                const BatchOptions& batch = {});
/// One lesson of the course without games, by its `number`.
Lesson make_lesson(int number, std::uint64_t seed, const BatchOptions& batch = {});

/// Searches for a lesson even if its seed is the built-in one. It gives the example, and then the
/// puzzles, as data/lessons.deck has them.
Deck choose_lesson_puzzles(int number, std::uint64_t seed, const BatchOptions& batch = {});

/// The starter deck, and then the puzzles of the built-in lessons.
Deck built_in_puzzles();

}  // namespace outflank
