#pragma once

// The rows and cells of CSV and its kin, whatever they hold.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

using Row = std::vector<std::string>;

/// One line for a spreadsheet. A cell that would run as a formula gets an apostrophe in front, and
/// a control character becomes a space.
std::string csv_line(const Row& cells);

/// Takes a row off `text`, and returns its cells without such apostrophes, up to the last that is
/// not empty. A quoted cell may run over several lines. If a quotation mark is not closed, it takes
/// one line, and throws `ReadError`.
Row take_cells(std::string_view& text, char separator);

struct Headings {
  Row names;
  char separator;
};

/// The first line of `text`, divided by whichever of tab, semicolon, comma and bar gives the most
/// names that are known. Nothing, if none gives any.
std::optional<Headings> headings_in(std::string_view text,
                                    const std::function<bool(const std::string&)>& is_known);

}  // namespace outflank
