// Reads a table of games. Text may stand above it, and another table may follow with its own
// headings.

#include <algorithm>

#include "outflank/records/fields/columns.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/csv/csv.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {
namespace {

/// The columns are told from so many rows below the headings.
constexpr std::size_t most_sampled_rows = 500;

struct Table {
  Headings headings;
  Columns columns;
};

/// Those of a line that has no transcript or board in it.
std::optional<Headings> table_headings(std::string_view text) {
  const std::string_view line = first_line(text);
  const auto is_game = [](std::string_view word) {
    return word.size() > 6 && parse_glued_moves(word);
  };
  if (std::ranges::any_of(split(line, "\t;,|\" "), is_game) || find_board(line))
    return std::nullopt;
  return headings_in(line, is_known_heading);
}

/// With two known names, a row is the headings of another table.
bool are_new_headings(const Row& row) {
  const auto is_heading = [](const std::string& cell) {
    return cell.size() < 20 && is_known_heading(cell);
  };
  return std::ranges::count_if(row, is_heading) >= 2 &&
         std::ranges::none_of(row, [](const std::string& cell) { return squares_in(cell) > 1; });
}

/// The table that starts with the first line of `text`, if its rows hold games.
std::optional<Table> table_at(std::string_view text) {
  std::optional<Headings> headings = table_headings(text);
  if (!headings) return std::nullopt;
  // With one known name the line may be a title, so the rows below have to bear it out sooner.
  const std::size_t most_rows = are_new_headings(headings->names) ? most_sampled_rows : 5;
  std::vector<Row> rows;
  for (take_line(text); !text.empty() && rows.size() < most_rows;) {
    Record damaged;  // It is reported when the row has its turn.
    Row& row = rows.emplace_back();
    if (trim(first_line(text)).empty() || contains(first_line(text), headings->separator)) {
      read_into(damaged, [&] { row = take_cells(text, headings->separator); });
    } else {
      take_line(text);
    }
    if (are_new_headings(row)) std::tie(row, text) = std::pair(Row(), "");
    row.resize(headings->names.size());
  }
  Columns columns = Columns::of(headings->names, rows);
  const auto named = std::ranges::find_if(headings->names, names_the_moves);
  // The first game may come later still, if a heading promises moves.
  if (columns.moves.empty() && rows.size() == most_sampled_rows && named != headings->names.end())
    columns.moves = {static_cast<std::size_t>(named - headings->names.begin())};
  return columns.hold_games() ? std::optional(Table{std::move(*headings), std::move(columns)})
                              : std::nullopt;
}

/// Where each move has a row: whether this column tells the games apart.
bool names_game(std::string_view heading) {
  return contains(field_key(heading), "game") ||
         is_one_of(field_named(heading), "black white event round");
}

CommentedMove move_in(const Row& row, const Table& table) {
  CommentedMove found = {table.columns.moves_in(row)};
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (field_named(table.headings.names[column]) == "comment")
      append_part(found.comment, " ", row[column]);
  }
  return found;
}

/// The rows of one game agree in what names the game, and count on in any column that counts.
/// `first` is left with only what is about the whole game.
std::vector<CommentedMove> take_rows_of_moves(TextStream& text, const Table& table, Row& first) {
  const Row& names = table.headings.names;
  std::vector<CommentedMove> moves = {move_in(first, table)};
  std::optional<std::size_t> counter;
  const std::uint64_t start = text.consumed();
  for (std::string_view rest;
       text.consumed() - start < max_record_bytes && !(rest = text.ahead()).empty();
       text.skip_to(rest)) {
    Row row = take_cells(rest, table.headings.separator);
    bool is_other_game = row.size() == 1 || are_new_headings(row);
    row.resize(names.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      is_other_game |=
          names_game(names[column]) && !row[column].empty() && row[column] != first[column];
      if (moves.size() == 1 && !counter && is_one_of(first[column] + row[column], "01 12"))
        counter = column;
    }
    if (is_other_game || (counter && row[*counter] == first[*counter])) break;
    moves.push_back(move_in(row, table));
  }
  for (std::size_t column = 0; column < names.size(); ++column) {
    const bool is_about_move =
        field_key(names[column]) == "score" || field_named(names[column]) == "comment";
    if (is_about_move || (field_named(names[column]).empty() && !names_game(names[column])))
      first[column].clear();
  }
  return moves;
}

/// Below "White, Black", a result in figures may have either player's part first. The moves tell,
/// if the game was played out.
void settle_order_of_result(const Row& names, const Row& row, Record& record) {
  const auto column_of = [&](std::string_view field) {
    return static_cast<std::size_t>(std::ranges::find(names, field, field_named) - names.begin());
  };
  if (column_of("white") >= column_of("black") || column_of("black") == names.size() ||
      column_of("result") == names.size() || !parse_result(trim(row[column_of("result")])))
    return;
  Result& result = record.game.result;
  const Position end = replay(record.game).end();
  const auto fits = [&](const Result& each) {
    return end.is_over() && (each.allows(DiscCount::awarded(end), end.rules()) ||
                             each.allows(DiscCount::plain(end), end.rules()));
  };
  const Result exchanged = with_sides_exchanged(result);
  if (exchanged == result || (result.ending == Ending::unstated && fits(result))) return;
  const bool has_white_first = result.ending == Ending::unstated && fits(exchanged);
  if (has_white_first) result = exchanged;
  record.remarks.emplace_back(
      has_white_first
          ? "White's column comes first, and by the moves so does White's part of the result"
          : "White's column comes first, but the result is read with Black's part first");
}

/// Takes the row ahead, and any others of its game. Returns false if it holds no game, as a pairing
/// without moves and Markdown's rule below the headings do not.
bool take_game_row(TextStream& text, const Table& table, Record& record,
                   const ReadContext& context) {
  const auto& [headings, columns] = table;
  std::string_view rest = text.ahead();
  const bool is_window_full = rest.size() > max_record_bytes;
  Row row = take_cells(rest, headings.separator);
  if (rest.empty() && is_window_full) throw too_long("the row");
  text.skip_to(rest);
  if (row.size() > headings.names.size())
    throw ReadError(fmt::format(
        "the row has {} cells, but there are {} headings; look for a stray comma or quotation mark",
        row.size(), headings.names.size()));
  row.resize(headings.names.size());
  std::string moves = columns.moves_in(row);
  if (trim(moves + (columns.board ? row[*columns.board] : ""), " -:?").empty()) {
    const auto is_game = [](const std::string& cell) {
      return length_as_moves(cell) >= squares_of_a_game;
    };
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (is_game(row[column]) && field_named(headings.names[column]) != "comment")
        throw ReadError(fmt::format("the moves stand under {}; look for a cell that is missing",
                                    in_quotes(headings.names[column])));
    }
    columns.read(headings.names, row, "", record);
    if (record.game.result != Result() && !trim(record.game.black, "-: ").empty())
      context.tell({record.origin.line, "this names a game, but no moves go with it"});
    return false;
  }
  std::vector<CommentedMove> rows;
  if (columns.has_row_for_each_move) rows = take_rows_of_moves(text, table, row);
  for (std::size_t i = 1; i < rows.size(); ++i) moves += ' ' + rows[i].move;
  columns.read(headings.names, row, moves, record);
  add_comments(record.game, rows);
  settle_order_of_result(headings.names, row, record);
  return true;
}

}  // namespace

bool starts_table(std::string_view text) try {
  return table_at(text).has_value();
} catch (const ReadError&) {
  return true;  // The reader says what is unclear about its columns.
}

Records read_table_of_games(TextStream& text, const ReadContext& context) {
  std::optional<Table> table;
  while (!text.ahead().empty()) {
    const std::string_view line = first_line(text.ahead());
    const std::optional<Headings> headings = table_headings(line);
    if (headings && (!table || are_new_headings(headings->names))) {
      table = table_at(text.ahead());
      text.skip_line();
    } else if (table && (contains(line, table->headings.separator) || contains(line, '"'))) {
      Record record = begin_record(text.line(), context.rules);
      bool is_game = true;
      read_into(record, [&] { is_game = take_game_row(text, *table, record, context); });
      if (record.fault && record.origin.line == text.line()) text.skip_line();
      if (is_game) co_yield std::move(record);
    } else if (auto fault = skip_stray_text(text, "the table", context)) {
      co_yield std::move(*fault);
    }
  }
}

}  // namespace outflank
