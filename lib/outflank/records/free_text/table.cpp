#include "outflank/records/free_text/table.hpp"

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/formats/csv.hpp"
#include "outflank/records/free_text/move_runs.hpp"

namespace outflank {
namespace {

/// The columns are told from the games in so many lines below the headings.
constexpr int most_sampled_lines = 500;

/// Takes a row off `text`, if it starts with one or with a blank line.
std::optional<Row> take_row_of(std::string_view& text, char separator) {
  std::string_view rest = text;
  const std::string_view line = text.substr(0, text.find('\n'));
  const bool is_row = contains(line, separator) || trim(line).empty();
  if (text.empty() || (!is_row && !contains(line, '"'))) return std::nullopt;
  Row row = take_cells(rest, separator);
  if (!is_row && row.size() < 2) return std::nullopt;
  text = rest;
  return row;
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

/// Where each move has a row: whether this column tells the games apart.
bool names_game(std::string_view heading) {
  return contains(field_key(heading), "game") ||
         is_one_of(field_named(heading), "black white event round");
}

/// With two known names there is no doubt, even among the rows of another table.
bool are_surely_headings(const Row& row) {
  return likeness_to_headings(row) > 2 * max_tags;
}

}  // namespace

bool TableReader::take_headings(TextStream& text) {
  for (const char separator : {'\t', ';', '|', ','}) {
    std::string_view rest = text.ahead();
    if (text.line() < searched_to_[separator] || !find_table(rest, separator, text.line()))
      continue;
    text.skip_to(rest);
    return true;
  }
  return false;
}

bool TableReader::find_table(std::string_view& text, char separator, int line) {
  const Row headings = take_row_of(text, separator).value_or(Row());
  const std::size_t likeness = likeness_to_headings(headings);
  if (likeness == 0) return false;
  const bool are_sure = are_surely_headings(headings);
  std::vector<Row> games;
  int lines = 0;
  for (std::string_view rest = text; lines < most_sampled_lines; ++lines) {
    std::optional<Row> taken = take_row_of(rest, separator);
    if (!taken) break;
    Row& row = *taken;
    const bool is_game = has_game(row);
    const bool starts_other_table =
        are_surely_headings(row) || (games.empty() && likeness_to_headings(row) > likeness);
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
  std::optional<Row> taken = separator_ != 0 ? take_row_of(rest, separator_) : std::nullopt;
  if (!taken) return false;
  Row& row = *taken;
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
  if (columns_.has_single_moves && columns_.moves.size() <= 2) {
    moves += take_later_moves(text, row);
    for (std::size_t column = 0; column < headings_.size(); ++column) {
      if (field_named(headings_[column]).empty() && !names_game(headings_[column]))
        row[column].clear();
    }
  }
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
  for (std::string_view rest = text.ahead(); moves.size() < max_record_bytes; rest = text.ahead()) {
    std::optional<Row> taken = take_row_of(rest, separator_);
    if (!taken) break;
    Row& row = *taken;
    row.resize(headings_.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (names_game(headings_[column]) && row[column] != first[column] && !row[column].empty() &&
          std::ranges::count(columns_.moves, column) == 0)
        return moves;
      if (trim(moves).empty() && !counter && is_one_of(first[column] + row[column], "01 12"))
        counter = column;
    }
    if ((counter && row[*counter] == first[*counter]) || are_surely_headings(row)) break;
    moves += ' ' + columns_.moves_in(row);
    text.skip_to(rest);
  }
  return moves;
}

}  // namespace outflank
