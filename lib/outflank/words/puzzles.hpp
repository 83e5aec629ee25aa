#pragma once

// The words for a puzzle: its task, its hints and its answer.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/words/mistakes.hpp"

namespace outflank::words {

/// What a puzzle asks for.
enum class Aim : std::uint8_t {
  win,
  draw,
  best_score,
  corner,
  no_corner_given,
  best_move,
  choice,
  repertoire
};

/// As "Black to play and win". A corner is to be taken within `moves`.
std::string task_text(Language say, Aim aim, const Position& position, SquareSet choices,
                      int moves);
/// As "After f5 d6 c3 d3 c4 (Tiger)", for the `moves` that lead to an opening puzzle.
std::string way_text(Language say, const Line& moves, std::optional<std::string_view> opening);

/// A wrong move of a puzzle, beside the solution.
struct Rebuttal {
  Aim aim;
  Mistake mistake;
  Score score = 0;    ///< Of the solution, if the aim is a final score.
  SquareSet answers;  ///< Those of a repertoire.
  SquareSet choices;  ///< The moves on offer.
};
/// What is said against the wrong move, without what the solution does.
std::string objection(Language say, const Rebuttal& rebuttal, Voice voice);
/// What the solution achieves, and how.
std::string solution_text(Language say, const Rebuttal& rebuttal, Voice voice);
/// Both of those, for the wrong move that tempts most.
std::string answer_text(Language say, const Rebuttal& rebuttal, Voice voice);

/// The same `answer` for a pupil who has played on, and no longer has its position in view.
std::string recap_text(Language say, const std::string& answer);

/// A nudge towards a solution with this theme; empty for an unknown one.
std::string theme_hint(Language say, std::string_view theme);
/// For a quarter or a half of the board.
std::string area_hint(Language say, SquareSet area, const Rules& rules);
std::string leave_out_hint(Language say, Square wrong);
/// `hint`, or a stopgap if that is empty, with a warning that the next one is the move.
std::string last_hint(Language say, const std::string& hint);
std::string move_hint(Language say, Square answer);

}  // namespace outflank::words
