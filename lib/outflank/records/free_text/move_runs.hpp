#pragma once

// Which tokens of a line are moves of a game, and which are only spoken of.

#include "outflank/records/free_text/tokens.hpp"

namespace outflank {

/// Tokens in a row, with no word among them but those of a remark between numbered moves.
struct MoveRun {
  Tokens tokens;
  Line moves;
  std::size_t begin = 0;          ///< Where its first square starts in the line.
  std::size_t end = 0;            ///< Where its last square ends.
  std::optional<int> number;      ///< Written before the first move.
  bool has_move_numbers = false;  ///< The numbers count its moves, and not the games of a list.
  bool follows_word = false;
  bool is_played = false;  ///< Otherwise it is part of the prose.

  bool ends_with_result() const { return tokens.back().kind == Token::Kind::result; }
};

/// What the line above says about this one.
struct RunContext {
  Syntax syntax = Syntax::plain;
  bool follows_short_run = false;  ///< Of a move or two, as where each has its own line.
  bool follows_move_numbers = false;
  std::optional<int> a1;  ///< Its number, if squares were written as numbers.
};

/// The runs in a `normalised` line. It brings `context` up to date for the next.
std::vector<MoveRun> find_runs(std::string_view line, RunContext& context);

/// The squares that a text by itself plays.
Line moves_among(std::string_view text);

}  // namespace outflank
