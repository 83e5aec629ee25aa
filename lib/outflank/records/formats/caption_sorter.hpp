#pragma once

#include "outflank/records/formats/caption.hpp"

namespace outflank {

/// Decides which game each paragraph of captions is about. One that touches only the moves above
/// it, or only those below, belongs to them. Where that does not tell, the first game does:
/// captions stand above their games if it had one.
class CaptionSorter {
public:
  /// A line without moves. Returns false if it is no part of a caption, and may be a remark on the
  /// last game.
  bool add_prose(std::string_view line);
  /// Players or a result have been named since the last moves, as they never are within a game.
  bool has_break() const { return has_break_; }

  /// A line of moves that goes on with the last game.
  void continue_game();
  /// A line of moves that starts a game. Returns the caption of the one before.
  Caption start_game();
  /// At the end of the text: the caption of the last game.
  Caption finish();

private:
  void end_paragraph(bool touches_next);

  Caption last_;  ///< Of the game whose moves came last.
  Caption next_;
  Caption paragraph_;  ///< Since the last blank line or moves.
  bool has_game_ = false;
  bool has_title_ = false;  ///< Prose touches the first game, or names its players.
  bool touches_last_ = false;
  bool has_break_ = false;
};

}  // namespace outflank
