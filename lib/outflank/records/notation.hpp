#pragma once

// Moves and results as people write them, shared by the text formats.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/game.hpp"

namespace outflank {

/// One square, or a pass in any of its spellings.
std::optional<Move> parse_move(std::string_view word);

/// The reverse of `names`. Throws `ReadError` for a word that is no move.
Line parse_line(std::string_view words);

/// Moves run together, such as "f5d6--c3" or "f5-d6", or nothing if `word` holds anything else.
std::optional<Line> parse_glued_moves(std::string_view word);

/// WTHOR's coding of a square on the 8x8 board: ten times the row, plus the column.
std::optional<Square> parse_numbered_square(int code);

/// Disc counts, Black's first ("33-31"), or a winner: "1-0" for Black, "0-1", "1/2-1/2".
std::optional<Result> parse_result(std::string_view word);

/// The ending that `words` speak of, such as "resigned" or "time forfeit".
Ending parse_ending(std::string_view words);

/// Adds a move, or throws `ReadError` if the game has `max_moves` already.
void append_move(Game& game, Move move);

/// Adds moves whose colour is written. Where one colour moves twice, the other has passed between.
class ColouredMoves {
public:
  explicit ColouredMoves(Game& game) : game_(game), due_(game.start.side()) {}
  void add(Side side, Move move);

private:
  Game& game_;
  Side due_;
};

/// A name as it is kept: trimmed, and empty if it only says that it is not known.
std::string known_text(std::string_view text);

}  // namespace outflank
