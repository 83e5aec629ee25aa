#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/board/position.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

struct BoardMarks {
  bool flip_counts = false;  ///< Each legal square shows how many discs it would flip.
  std::optional<Square> last_move;
  std::map<Square, std::string> labels;  ///< For empty squares; three characters at most.
  std::vector<std::string> clocks;       ///< None, or Black's and White's.
};

/// The board with its coordinates, and beside it the disc counts and whose turn it is.
std::string board_text(const Position& position, const BoardMarks& marks, Style style);

/// A legal `line` in sentences, as "White plays h1. Black has to pass."
std::string turns_text(const Position& start, const Line& line);

/// As "Black to play", or the result if the game is over.
std::string turn_text(const Position& position);

}  // namespace outflank::render
