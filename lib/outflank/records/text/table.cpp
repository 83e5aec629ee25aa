#include "outflank/records/text/table.hpp"

#include <csv.h>

#include <algorithm>
#include <tuple>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// The apostrophe itself is among them, so that the guard can always be taken off again.
bool needs_guard(std::string_view cell) {
  return !trim(cell).empty() &&
         (contains("\t\r", cell.front()) || contains("=+-@'", trim(cell).front()));
}

/// Takes a row off `text` by libcsv, with those options of its. Nothing, if its quotes do not end.
std::optional<Row> parse_row(std::string_view& text, char separator, unsigned char options) {
  struct Found {
    Row cells;
    bool is_complete = false;
  } found;
  const auto add_cell = [](void* bytes, std::size_t size, void* to) {
    const std::string_view cell(static_cast<const char*>(bytes), size);
    static_cast<Found*>(to)->cells.emplace_back(
        cell.substr(cell.starts_with('\'') && needs_guard(cell.substr(1)) ? 1 : 0));
  };
  const auto end_row = [](int /*mark*/, void* to) { static_cast<Found*>(to)->is_complete = true; };
  csv_parser parser{};
  csv_init(&parser, options | CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, 4096);
  do {
    const std::string line = std::string(take_line(text)) + '\n';
    csv_parse(&parser, line.data(), line.size(), add_cell, end_row, &found);
  } while (!found.is_complete && !text.empty() && csv_error(&parser) == CSV_SUCCESS);
  csv_free(&parser);
  return found.is_complete ? std::optional(found.cells) : std::nullopt;
}

}  // namespace

Row take_cells(std::string_view& text, char separator) {
  std::string_view rest = text;
  std::optional<Row> row = parse_row(rest, separator, CSV_STRICT);
  if (!row) {
    // Only strict quoting may carry a cell over a line end, or a stray mark would swallow later
    // rows.
    rest = text;
    std::string_view line = take_line(rest);
    row = parse_row(line, separator, 0);
  }
  text = rest;
  if (!row) throw ReadError("a quotation mark in the row is out of place, or is not closed");
  while (!row->empty() && row->back().empty()) row->pop_back();
  return *row;
}

std::optional<Headings> headings_in(std::string_view text,
                                    const std::function<bool(const std::string&)>& is_known) {
  std::optional<Headings> best;
  std::ptrdiff_t most_known = 0;
  for (const char separator : {'\t', ';', ',', '|'}) {
    std::string_view line = first_line(text);
    const std::optional<Row> names =
        contains(line, separator) ? parse_row(line, separator, 0) : std::nullopt;
    const std::ptrdiff_t known =
        names && names->size() <= max_tags ? std::ranges::count_if(*names, is_known) : 0;
    if (names && known > most_known)
      std::tie(best, most_known) = std::pair(Headings{*names, separator}, known);
  }
  return best;
}

std::string csv_line(const Row& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    const std::string guarded = (needs_guard(cell) ? "'" : "") + without_controls(cell);
    std::string quoted(2 * guarded.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), guarded.data(), guarded.size()));
    // A spreadsheet in another locale may split at a semicolon.
    line += (&cell != cells.data() ? "," : "") +
            (cell.find_first_of(",;\"") != std::string::npos ? quoted : guarded);
  }
  return line + '\n';
}

}  // namespace outflank
