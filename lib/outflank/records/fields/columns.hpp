#pragma once

// Games as named texts: the rows of a table, and the objects of JSON. The name says what a text is.
// Only where no name announces the moves may a whole game stand under one that is not known.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/table.hpp"

namespace outflank {

struct Columns {
  std::vector<std::size_t> moves;  ///< Several, if each holds one move.
  std::optional<std::size_t> board;
  bool has_row_for_each_move = false;

  /// The columns that hold the games of `rows`, each of which is as long as `names`. Throws
  /// `ReadError` if several could be the moves.
  static Columns of(const Row& names, std::span<const Row> rows);

  bool hold_games() const { return !moves.empty() || board; }

  /// The moves in `row`, as one text.
  std::string moves_in(const Row& row) const;

  /// Sets the fields and the start from `row`, and the moves from `written`.
  void read(const Row& names, const Row& row, std::string_view written, Record& record) const;
};

/// Whether `name` is one that `Columns` or the fields of a game know.
bool is_known_heading(const std::string& name);

}  // namespace outflank
