#pragma once

// Tables of games: CSV, TSV and Markdown, with a row of headings.

#include <string_view>

#include "outflank/records/reader.hpp"

namespace outflank {

/// Whether `text` starts with the headings of a table of games; and the games of such a file.
bool starts_table(std::string_view text);
Records read_table_of_games(TextStream& text, const ReadContext& context);

}  // namespace outflank
