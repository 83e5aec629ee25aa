#pragma once

// What the live page is told during a practice. It asks for the response to a move when that is
// played.

#include "outflank/puzzles/course/course.hpp"
#include "outflank/puzzles/practice/response.hpp"
#include "outflank/puzzles/practice/sitting.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::render {

Json lesson_object(Language say, const Lesson& lesson);
/// The puzzle with its explanation, and the hints of its first turn.
Json assignment_object(Language say, const Assignment& assignment, Solver& solver);
/// As an item of a turn's "moves". A next turn has its hints, but no moves.
Json response_object(Language say, const Response& response, words::Voice voice, Solver& solver);

}  // namespace outflank::render
