#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// Gathers the moves of a game or a variation with their notes, in the order in which a record has
/// them. Going past a limit throws `ReadError`.
class LineBuilder {
public:
  LineBuilder() = default;
  /// `first` is the side that is to move, for a format that gives each move its colour.
  explicit LineBuilder(Side first) : due_(first) {}

  void add_move(Move move);
  /// Where one colour moves twice, the other has passed between.
  void add_move(Side side, Move move);
  /// A word among the moves that is no move, and the line of the file on which it stands.
  void add_slip(std::string_view text, std::optional<int> line);

  /// These three are about the last move. Before the first, a comment is about the whole line.
  void add_mark(std::string_view mark);
  void add_glyph(int number);
  void add_comment(std::string_view text);

  /// Adds `other`, which takes the place of the last move.
  void add_variation(LineBuilder other) {
    add_variation(std::move(other), std::max<std::size_t>(line_.moves.size(), 1) - 1);
  }
  /// The same, in place of the move with that index among `moves()`, which may be one past the
  /// last.
  void add_variation(LineBuilder other, std::size_t index);

  const Line& moves() const { return line_.moves; }
  bool has_squares() const { return squares_ > 0; }
  bool has_slips() const { return !slips_.empty(); }

  /// Gives the record its moves and notes. A slip is its fault, unless it has another.
  void finish(Record& record) &&;

private:
  /// That of the square with this index, passes not counted.
  Annotation& annotation(std::size_t index);

  Variation line_;
  std::size_t squares_ = 0;
  std::optional<Side> due_;
  std::string preface_;  ///< The comment before the first move.
  std::vector<Slip> slips_;
  std::string fault_;  ///< Names the first slip.
};

/// Adds `more` to a comment, after a space.
void append_comment(std::string& comment, std::string_view more);

}  // namespace outflank
