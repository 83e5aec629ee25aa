#pragma once

// Free text as a series of passages, each a line or a few that belong together.

#include "outflank/records/free_text/move_runs.hpp"
#include "outflank/records/reader.hpp"

namespace outflank {

struct Passage {
  enum class Kind : std::uint8_t {
    tag,      ///< Of PGN, in `fields`.
    caption,  ///< In `fields`.
    moves,    ///< In `run`, with any caption on the same line in `fields`.
    board,    ///< A `record` that moves may follow.
    record    ///< One that is complete.
  };
  Kind kind;
  int line;
  std::vector<Tag> fields;
  MoveRun run;
  std::optional<Record> record;
  bool is_drawn = false;       ///< The record is a drawn board.
  bool is_pgn = false;         ///< The moves follow tags.
  bool follows_blank = false;  ///< A blank line has come since the last passage.
  bool follows_text = false;   ///< Other text has.
};

/// Whatever looks like moves or a board, and is in no passage, is told to `context`.
Generator<Passage> passages_of(TextStream& text, const ReadContext& context);

/// Whether `next`, which are moves, start another game than `game` where games are wrapped.
bool starts_anew(const Game& game, const Passage& next);

/// The layout that the start of a text speaks for. If the other may be meant, `context` is told.
Layout choose_layout(std::span<const Passage> passages, const ReadContext& context);

}  // namespace outflank
