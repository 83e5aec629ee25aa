#pragma once

// Games as named texts: the rows of a table, the objects of JSON. The moves and the board are found
// by their content. The names say what the other texts are, and settle a doubt.

#include <span>

#include "outflank/records/game.hpp"

namespace outflank {

using Row = std::vector<std::string>;

struct Columns {
  std::vector<std::size_t> moves;  ///< Several, if each holds one move.
  std::optional<std::size_t> board;
  std::optional<std::pair<std::size_t, std::size_t>> discs;  ///< Black's and White's, if unnamed.
  bool has_single_moves = false;

  /// The columns that hold the games of `rows`, each of which is as long as `names`.
  static Columns of(const Row& names, std::span<const Row> rows);

  bool hold_games() const { return !moves.empty() || board; }
  /// The moves in `row`, as one text.
  std::string moves_in(const Row& row) const;
  /// Sets the fields and the start from `row`, and the moves from `written`. Moves in any other
  /// cell earn a remark.
  void read(const Row& names, const Row& row, std::string_view written, Record& record) const;
};

}  // namespace outflank
