#pragma once

#include "outflank/records/columns.hpp"

namespace outflank {

/// One line for a spreadsheet. A cell that would run as a formula gets an apostrophe in front.
std::string csv_line(const Row& cells);

/// Takes a row off `text`, and returns its cells without such apostrophes, up to the last that is
/// not empty. A quoted cell may run over several lines. In a line whose quotation marks are out of
/// order, they are text.
Row take_cells(std::string_view& text, char separator, unsigned char quote = '"');

}  // namespace outflank
