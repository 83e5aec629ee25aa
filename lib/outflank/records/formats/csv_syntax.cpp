#include "outflank/records/formats/csv_syntax.hpp"

#include <fmt/core.h>

#include "outflank/records/read_error.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// The apostrophe itself is among them, so that the guard can always be taken off again.
bool needs_guard(std::string_view cell) {
  return !trim(cell).empty() &&
         (contains("\t\r", cell.front()) || contains("=+-@'", trim(cell).front()));
}

/// Appends the rest of a quoted cell, and takes its closing quote.
void read_quoted(TextStream& text, std::string& cell) {
  const int first_line = text.line();
  for (int c = text.get(); c != '"' || text.peek() == '"'; c = text.get()) {
    if (c == TextStream::end || cell.size() > max_record_bytes) {
      throw ReadError(fmt::format(
          "a quotation mark on line {} is not closed; the text up to line {} is not read",
          first_line, text.line()));
    }
    cell += static_cast<char>(c == '"' ? text.get() : c);
  }
}

}  // namespace

std::string csv_line(const CsvRow& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += ',';
    // A spreadsheet in another locale may split at a semicolon or a tab.
    const bool is_quoted = cell.find_first_of(",;\"\t\r\n") != std::string::npos;
    if (is_quoted) line += '"';
    if (needs_guard(cell)) line += '\'';
    for (const char c : cell) line.append(c == '"' ? 2 : 1, c);
    if (is_quoted) line += '"';
  }
  return line + '\n';
}

CsvRow read_csv_row(TextStream& text, char separator) {
  CsvRow row(1);
  bool is_blank = true;
  std::size_t bytes = 0;
  for (int c = text.get(); c != '\n' && c != TextStream::end; c = text.get()) {
    if (++bytes > max_record_bytes) {
      while (c != '\n' && c != TextStream::end) c = text.get();
      throw too_long("the row");
    }
    if (c == separator) {
      row.emplace_back();
    } else if (c == '"' && is_blank) {
      row.back().clear();
      read_quoted(text, row.back());
      bytes += row.back().size();
    } else {
      row.back() += static_cast<char>(c);
    }
    is_blank = c == separator || (is_blank && c == ' ');
  }
  for (std::string& cell : row) {
    if (cell.starts_with('\'') && needs_guard(cell.substr(1))) cell.erase(0, 1);
  }
  return row;
}

}  // namespace outflank
