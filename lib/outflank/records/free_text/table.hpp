#pragma once

// Tables: CSV, TSV and Markdown, with a row of headings.

#include "outflank/records/columns.hpp"
#include "outflank/records/reader.hpp"

namespace outflank {

/// Finds the tables within a text, and reads their rows.
class TableReader {
public:
  explicit TableReader(const ReadContext& context) : context_(context) {}

  /// If the line ahead has the headings of a table, takes it and returns true.
  bool take_headings(TextStream& text);
  /// If the line ahead is a row of that table, takes it and returns true. It sets `record` if the
  /// row holds a game; where each move has a row, it takes all those of the game.
  bool take_row(TextStream& text, std::optional<Record>& record);

private:
  bool find_table(std::string_view& text, char separator, int line);
  std::string take_later_moves(TextStream& text, const Row& first) const;

  const ReadContext& context_;
  char separator_ = 0;  ///< 0 until there is a table.
  Row headings_;
  Columns columns_;
  /// For each separator, the line up to which a search for headings is known to be vain.
  std::array<int, 128> searched_to_{};
};

}  // namespace outflank
