#pragma once

// Boards and sides as the text formats write them.

#include <cstdint>

#include "outflank/records/obf.hpp"

namespace outflank {

/// The position with these `cells`, from a1. Throws `ReadError` unless they make a board.
Position parse_board(std::string_view cells, Side to_move, Rules rules);
/// Reads a colour's name, or its disc.
std::optional<Side> parse_side(std::string_view word);
/// Reads a caption such as "Black to move" or "Turn: O".
std::optional<Side> parse_side_to_move(std::string_view line);

/// What looks like a board within a line, even with a slip in it.
struct WrittenBoard {
  std::string_view before;
  std::string cells;
  std::optional<Side> side;  ///< If it follows directly.
  std::string_view after;

  /// Throws `ReadError` if the board is damaged, or has no side to move.
  Position position(Rules rules) const;
};
/// The squares are run together, or in one word for each row.
std::optional<WrittenBoard> find_board(std::string_view line);

/// Edax lists row 8 first, and "p" is Black. PlayStrategy lists row 1 first, and "P" is Black. So
/// the same text means two different boards.
enum class FenDialect : std::uint8_t { unknown, edax, playstrategy };

bool looks_like_fen(std::string_view text);
/// Throws `ReadError` if `text` is damaged, or if its meaning depends on an unknown dialect.
Position parse_fen(std::string_view text, FenDialect dialect, Rules rules);

}  // namespace outflank
