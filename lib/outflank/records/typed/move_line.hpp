#pragma once

// The moves within one line of typed text, or within one cell of a table.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "outflank/records/notation/line_builder.hpp"
#include "outflank/records/typed/tokens.hpp"

namespace outflank {

/// So many squares are a game, and not a few moves that are spoken of.
inline constexpr std::size_t squares_of_a_game = 20;

/// A line, divided round its longest run of moves: one that no word or result interrupts.
struct MoveLine {
  MoveLine() = default;
  /// `line` must be `normalised`. If `goes_on_with_numbers`, the line above wrote its squares as
  /// numbers, so this one need not open a game to do the same.
  explicit MoveLine(std::string_view line, bool goes_on_with_numbers = false);

  /// Whether its first two moves are legal from the start.
  bool opens_game(const Rules& rules) const;
  /// Adds the run, which stands on that `line` of its file.
  void add_to(LineBuilder& game, std::optional<int> line) const;

  std::string before;
  Tokens run;  ///< Empty if the line has no square, slip or aside.
  std::string after;
  Line squares;                 ///< Those of the run.
  std::vector<int> numbers;     ///< Those that count its moves, and not the games of a list.
  bool has_words = false;       ///< Before or after the run.
  bool is_in_sentence = false;  ///< Several words in lower case lead to the run, or follow it.
  bool is_coded = false;        ///< The squares are written as numbers.
};

/// How many squares `text` names, outside any asides.
std::size_t squares_in(std::string_view text);

/// Whether all of `text` is moves, with their numbers and notes; and how many squares they have.
std::optional<std::size_t> length_as_moves(std::string_view text);

/// Gives the record the moves of a field that holds nothing else, but for a board before them or a
/// result after them. Throws `ReadError` for other text.
void set_moves(Record& record, std::string_view text);

/// A row or an object for one move, as it is written.
struct CommentedMove {
  std::string move;
  std::string comment;
};
/// Gives their comments to the moves of `game`, which were read from these `entries`. That of an
/// entry without a square, such as a pass, goes to the move before.
void add_comments(Game& game, std::span<const CommentedMove> entries);

}  // namespace outflank
