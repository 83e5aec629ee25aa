#pragma once

#include <map>
#include <optional>
#include <string>

#include "outflank/board/sides.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

struct BoardMarks {
  bool flip_counts = false;  ///< Each legal square shows how many discs it would flip.
  std::optional<Square> last_move;
  std::map<Square, std::string> labels;  ///< For empty squares; three characters at most.
  std::string legend;                    ///< For the labels.
  BySide<std::string> clocks;
};

/// The board with its coordinates, and beside it the disc counts and whose turn it is.
std::string board_text(const Position& position, const BoardMarks& marks, Style style);

/// Says which move led to the board after `number` moves of a game.
std::string step_heading(Language say, const Replay& played, int number);
/// The board after `number` moves of a game, under a line that says what was played.
std::string step_text(const Replay& played, int number, Style style);

/// A legal `line` in sentences, as "White plays h1. Black has to pass."
std::string turns_text(Language say, const Position& start, const Line& line);

/// As "Black to play", or the result if the game is over.
std::string turn_text(const Position& position, Language say = {});

}  // namespace outflank::render
