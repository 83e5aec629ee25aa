#pragma once

// Moves and results as people write them, shared by the text formats.

#include "outflank/records/game.hpp"
#include "outflank/records/limits.hpp"

namespace outflank {

/// One square, or a pass in any of its spellings.
std::optional<Move> parse_move(std::string_view word);
/// Takes one off the start of `text`.
std::optional<Move> take_move(std::string_view& text);
ReadError not_a_move(std::string_view word);
/// Whether a game on 8x8 can open with it.
bool is_first_move(Move move);

/// The reverse of `names`. Throws `ReadError` for a word that is no move.
Line parse_line(std::string_view words);

/// Moves run together, such as "f5d6--c3", or nothing if `word` holds anything else.
std::optional<Line> parse_glued_moves(std::string_view word);

/// WTHOR's coding of a square on the 8x8 board: ten times the row, plus the column.
std::optional<Square> parse_numbered_square(int code);

/// Disc counts, Black's first ("33-31"), or a winner: "1-0" for Black, "0-1", "1/2-1/2".
std::optional<Result> parse_result(std::string_view word);
/// The same, but not for what is more likely a time, as "0:12" and "14:05" are.
std::optional<Result> parse_score(std::string_view word);

/// The ending that `words` speak of, such as "resigned" or "time forfeit".
Ending parse_ending(std::string_view words);

/// Adds a move, or throws `ReadError` if there are `max_moves` already.
void append_move(Line& moves, Move move);

/// That of the last move, which is added if need be; null before the first move.
Annotation* last_annotation(Game& game);
/// Adds to the comment on the last move, or before the first to that on the game.
void add_comment(Game& game, std::string_view text);

/// Adds moves whose colour is written. Where one colour moves twice, the other has passed between.
class ColouredMoves {
public:
  ColouredMoves(Line& moves, Side first) : moves_(moves), due_(first) {}
  void add(Side side, Move move);

private:
  Line& moves_;
  Side due_;
};

/// A name as it is kept: trimmed, and empty if it only says that it is not known.
std::string known_text(std::string_view text);

}  // namespace outflank
