#pragma once

// Typed text as a series of passages, each a line or a few that belong together.

#include <optional>
#include <vector>

#include "outflank/records/reader.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {

/// The name of the field that holds a line of prose with a score or a winner in it.
inline constexpr std::string_view score_in_prose = "Score in prose";

struct Passage {
  enum class Kind : std::uint8_t {
    caption,  ///< In `fields`.
    moves,    ///< In `moves`, with any caption on the same line in `fields`.
    board,    ///< A `record` that moves may follow.
    record    ///< One that is complete: a score sheet, or a fault.
  };

  Kind kind;
  int line;
  std::vector<Tag> fields;
  MoveLine moves;
  std::optional<Record> record;
  bool is_drawn = false;       ///< The record is a drawn board.
  bool has_label = false;      ///< Words before the moves set them apart from the line above.
  bool follows_blank = false;  ///< A blank line has come since the last passage.
  bool follows_prose = false;  ///< Other text has.

  bool stands_apart() const { return follows_blank || follows_prose; }
};

/// Whatever looks like moves, a board or a score, and is in no passage, is told to `context`.
Generator<Passage> passages_of(TextStream& text, const ReadContext& context);

}  // namespace outflank
