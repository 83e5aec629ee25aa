#pragma once

// A repertoire: the opening moves that a player means to play, and the replies that they answer.

#include <map>
#include <optional>
#include <vector>

#include "outflank/board/sides.hpp"
#include "outflank/openings/book_format.hpp"
#include "outflank/openings/building/played_openings.hpp"
#include "outflank/openings/move_values.hpp"
#include "outflank/records/player_choice.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

class Repertoire {
public:
  /// A position with the moves that the repertoire has there. Transpositions share one.
  struct Entry {
    Origin origin;  ///< Of the first record that reached it.
    Game game;      ///< That record, with the moves that lead to `position`.
    Position position;
    std::map<Square, int> moves;  ///< How many lines or games have each.
    bool is_prepared = false;     ///< It is in a line, and not only in whole games.

    SquareSet squares() const;
    /// The move that most lines have.
    Square usual_move() const;
    /// False if no repertoire could answer `move`: it would be past the opening, or a pass.
    bool needs_answer_to(Square move) const;
  };

  /// Adds the `lines_of` a record. Of a whole game, only the opening counts. `owner` says whose
  /// side is the player's, and a record that is under other rules or lacks the player adds nothing.
  /// A line ends before a move of the player's that is marked as bad, since that is there as a
  /// warning.
  void add(const Record& record, const PlayerChoice& owner);

  /// The sides that the repertoire is for: those that `owner` named, or else the one that keeps to
  /// fewer moves, as a player chooses one's own and has to meet all others. If neither does, both.
  std::vector<Side> sides() const;
  /// Those for the player with that side, whoever is to move, in the order in which they came.
  const std::vector<Entry>& entries(Side side) const { return entries_[side]; }
  /// The moves that at least so many of those lines have in `position`, in any orientation.
  SquareSet moves_at(Side side, const Position& position, int least_lines = 1) const;

private:
  void add_line(const Record& record, const RecordedLine& recorded, Side side);

  BySide<std::vector<Entry>> entries_;
  BySide<std::map<book_format::Key, std::size_t>> numbers_;
  bool has_named_owner_ = false;
};

/// A move that loses at least so many discs is worth a player's attention. Less is within the error
/// of the values.
inline constexpr double notable_loss = 2;

}  // namespace outflank
