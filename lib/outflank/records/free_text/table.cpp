#include "outflank/records/free_text/table.hpp"

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/formats/csv.hpp"
#include "outflank/records/free_text/move_runs.hpp"

namespace outflank {
namespace {

/// The columns are told from the games in so many lines below the headings.
constexpr int most_sampled_lines = 500;

bool starts_with_row(std::string_view text, char separator) {
  return contains(take_line(text), separator);
}

bool has_game(const Row& row) {
  return std::ranges::any_of(
      row, [](const std::string& cell) { return !moves_among(cell).empty() || find_board(cell); });
}

/// How much a row looks like headings: by the names in it that are known, then by its width. It is
/// 0 for one that cannot be, such as a title or a pairing without moves.
std::size_t likeness_to_headings(const Row& row) {
  const std::size_t filled = row.size() - std::ranges::count(row, "");
  const std::size_t known = std::ranges::count_if(row, [](const std::string& cell) {
    return !field_named(cell).empty() || names_the_moves(cell) ||
           is_one_of(field_key(cell), "move board id");
  });
  const bool has_number = std::ranges::any_of(
      row, [](const std::string& cell) { return is_digits(cell.substr(0, 1)); });
  if (filled < 2 || filled > max_tags || (known == 0 && (filled < 3 || has_number)) ||
      has_game(row))
    return 0;
  return known * max_tags + filled;
}

/// With two known names there is no doubt, even among the rows of another table.
bool are_surely_headings(const Row& row) {
  return likeness_to_headings(row) > 2 * max_tags;
}

}  // namespace

bool TableReader::take_headings(TextStream& text) {
  for (const char separator : {'\t', ';', '|', ','}) {
    std::string_view rest = text.ahead();
    if (text.line() < searched_to_[separator] || !starts_with_row(rest, separator) ||
        !find_table(rest, separator, text.line()))
      continue;
    text.skip_to(rest);
    return true;
  }
  return false;
}

bool TableReader::find_table(std::string_view& text, char separator, int line) {
  const Row headings = take_cells(text, separator);
  const std::size_t likeness = likeness_to_headings(headings);
  if (likeness == 0) return false;
  const bool are_sure = are_surely_headings(headings);
  std::vector<Row> games;
  int lines = 0;
  for (std::string_view rest = text;
       lines < most_sampled_lines && (starts_with_row(rest, separator) || rest.starts_with('\n'));
       ++lines) {
    Row row = take_cells(rest, separator);
    const bool is_game = has_game(row);
    const bool starts_other_table = games.empty() ? likeness_to_headings(row) > likeness
                                                  : row != headings && are_surely_headings(row);
    if (starts_other_table || (is_game && row.size() > headings.size() && !are_sure)) break;
    row.resize(headings.size());
    if (is_game) games.push_back(std::move(row));
  }
  // The first game may come later still, if a heading promises moves.
  const Columns columns =
      games.empty() && lines < most_sampled_lines ? Columns() : Columns::of(headings, games);
  if (!columns.hold_games()) {
    searched_to_[separator] = line + 1 + lines;
    return false;
  }
  std::tie(separator_, headings_, columns_) = std::tuple(separator, headings, columns);
  return true;
}

bool TableReader::take_row(TextStream& text, std::optional<Record>& record) {
  std::string_view rest = text.ahead();
  if (separator_ == 0 || !starts_with_row(rest, separator_)) return false;
  Row row = take_cells(rest, separator_);
  if (rest.empty() && text.ahead().size() > max_record_bytes) throw too_long("the row");
  const std::size_t width = row.size();
  row.resize(std::max(width, headings_.size()));
  std::string moves = columns_.moves_in(row);
  // Markdown rules off the headings with dashes.
  const bool is_blank = trim(moves + (columns_.board ? row[*columns_.board] : ""), " -:?").empty();
  const auto holds_moves = [](const std::string& cell) { return moves_among(cell).size() > 2; };
  if (is_blank && width <= headings_.size() && std::ranges::any_of(row, holds_moves)) return false;
  if ((moves.size() < 50 || columns_.moves.size() > 1) && are_surely_headings(row)) return false;
  const int line = text.line();
  text.skip_to(rest);
  if (is_blank && width <= headings_.size()) return true;
  if (columns_.has_single_moves && columns_.moves.size() <= 2) moves += take_later_moves(text, row);
  read_into(record.emplace(begin_record(line, context_.rules)), [&](Game& /*game*/) {
    if (width > headings_.size())
      throw ReadError(
          fmt::format("the row has {} cells, but there are {} headings; look for a stray comma or "
                      "quotation mark",
                      width, headings_.size()));
    columns_.read(headings_, row, moves, *record);
  });
  return true;
}

/// The rows of one game agree in what names the game, and count on in any column that counts.
std::string TableReader::take_later_moves(TextStream& text, const Row& first) const {
  std::string moves;
  std::optional<std::size_t> counter;
  for (std::string_view rest = text.ahead();
       moves.size() < max_record_bytes && starts_with_row(rest, separator_); rest = text.ahead()) {
    Row row = take_cells(rest, separator_);
    row.resize(headings_.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string key = field_key(headings_[column]);
      const bool names_game =
          contains(key, "game") || is_one_of(field_named(key), "black white event round");
      if (names_game && row[column] != first[column] && !row[column].empty() &&
          std::ranges::count(columns_.moves, column) == 0)
        return moves;
      if (moves.empty() && !counter && is_one_of(first[column] + row[column], "01 12"))
        counter = column;
    }
    if ((counter && row[*counter] == first[*counter]) || are_surely_headings(row)) break;
    moves += ' ' + columns_.moves_in(row);
    text.skip_to(rest);
  }
  return moves;
}

}  // namespace outflank
