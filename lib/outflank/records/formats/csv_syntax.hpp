#pragma once

#include <string>
#include <vector>

#include "outflank/records/text/text_stream.hpp"

namespace outflank {

using CsvRow = std::vector<std::string>;

/// One line for a spreadsheet. A cell that would run as a formula gets an apostrophe in front.
std::string csv_line(const CsvRow& cells);

/// The cells of the next row, without such apostrophes. A quoted cell may run over several lines.
/// Throws `ReadError`, having passed over some text, if a row is too long or a quote stays open.
CsvRow read_csv_row(TextStream& text, char separator);

}  // namespace outflank
