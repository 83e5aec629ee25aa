#pragma once

// The worked example of each lesson. These functions check on the board all that the captions in
// data/lessons.txt say, so a caption is true of any puzzle that passes.

#include <optional>

#include "outflank/puzzles/puzzle.hpp"
#include "outflank/words/practice.hpp"

namespace outflank {

/// A move that goes against the idea of a lesson, and the solution, which shows it.
struct Demonstration {
  words::Illustration wrong;
  words::Illustration right;
};

/// How to draw a move; nothing if it does not show what the lesson is about.
using Illustrator = std::optional<words::Illustration> (*)(const Puzzle& puzzle, Square move);

struct Illustrators {
  Illustrator wrong;
  Illustrator right;
};

/// Nothing unless the solution and one of the other moves on offer show the idea.
std::optional<Demonstration> demonstrate(const Puzzle& puzzle, Illustrators illustrators);

namespace examples {
extern const Illustrators corner, x_square, stable_discs, mobility, quiet_move, wedge, tempo,
    parity, trap, counting;
}  // namespace examples

}  // namespace outflank
