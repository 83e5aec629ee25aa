#pragma once

// The words for a pupil's practice, and for the worked examples of lessons.

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/board/move.hpp"
#include "outflank/board/rules.hpp"
#include "outflank/words/language.hpp"

namespace outflank::words {

/// What is left at the end of a practice: so many puzzles that are `due` or `unseen`, or else a
/// `wait` until the next one is due.
std::string outlook_text(Language say, int due, int unseen,
                         std::optional<std::chrono::seconds> wait);

/// One diagram of a worked example. Its caption can name nothing that the diagram does not show.
struct Illustration {
  Line line;          ///< The moves that are played on it.
  SquareSet squares;  ///< Empty squares to look at.
  SquareSet discs;    ///< Discs to look at.
  SquareSet area;     ///< An edge or a region.
  int count = 0;
};
/// Fills a `pattern` of data/lessons.txt, which says what its slots are. `side` starts the line.
std::string caption_of(Language say, const Illustration& shown, Side side,
                       std::string_view pattern);

}  // namespace outflank::words
