#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/game.hpp"

namespace outflank {

/// What one line of free text says of a game.
struct MoveText {
  Line moves;
  Result result;
  std::optional<int> first_number;  ///< Written before the first move, as in "12. f5".
  bool has_later_numbers = false;   ///< More stand between the moves, so they count no games.
  bool is_numeric = false;          ///< Squares are written as numbers, as in "56 64".
  bool has_prose = false;
  /// A word among the moves that is none. `moves` holds those before it.
  std::optional<std::string> stray_word;
};

/// Finds the moves in a line that `fold_to_ascii` has been through. They may be numbered, separated
/// in any usual way, and surrounded by prose, in which a square or two by themselves are no moves.
/// A list of two-digit numbers is read as squares if it starts with an opening move, or if
/// `expects_numeric`.
MoveText scan_moves(std::string_view line, bool expects_numeric = false);

}  // namespace outflank
