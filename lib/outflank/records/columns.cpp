#include "outflank/records/columns.hpp"

#include <algorithm>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/free_text/move_runs.hpp"
#include "outflank/records/free_text/move_text.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/reader.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// More moves than this in a cell that was not chosen are no opening or answer, but a game.
constexpr std::size_t longest_remark_in_moves = 20;

std::string without_digits(std::string name) {
  std::erase_if(name, is_digit);
  return name;
}

/// With a move in each cell: the columns from the first on that are named like it or the next.
std::vector<std::size_t> columns_of_single_moves(const Row& names, std::vector<std::size_t> found) {
  for (const std::size_t column : found) {
    if (is_one_of(field_key(names[column]), "move square coup zug")) return {column};
  }
  for (std::size_t column = found.back() + 1; found.size() > 2 && column < names.size(); ++column) {
    if (without_digits(names[column]) == without_digits(names[found.end()[-2]]))
      found.push_back(column);
  }
  return found;
}

/// A game may be parted over columns side by side. They count if more of its moves are then legal.
std::vector<std::size_t> with_other_halves(std::size_t column, const Row& row) {
  const auto legal_moves = [&](const std::vector<std::size_t>& parts) {
    return replay(Position(), moves_among(Columns{.moves = parts}.moves_in(row))).length();
  };
  std::vector<std::size_t> parts = {column};
  for (const std::size_t beside : {column - 1, column + 1}) {
    if (beside >= row.size() || moves_among(row[beside]).size() < 2) continue;
    std::vector<std::size_t> more = parts;
    more.insert(beside < column ? more.begin() : more.end(), beside);
    if (legal_moves(more) > std::max(legal_moves(parts), legal_moves({beside}))) parts = more;
  }
  return parts;
}

/// Two columns whose numbers fill the board in most rows. Black's is taken to come first.
std::optional<std::pair<std::size_t, std::size_t>> columns_of_discs(const Row& names,
                                                                    std::span<const Row> rows) {
  const auto may_count = [&](std::size_t column) {
    const std::string_view field = field_named(names[column]);
    return (field.empty() || field == "result") && !names_the_moves(names[column]) &&
           !is_one_of(field_key(names[column]), "id no game length plies");
  };
  for (std::size_t first = 0; first < names.size() && !rows.empty(); ++first) {
    for (std::size_t second = first + 1; second < std::min(first + 3, names.size()); ++second) {
      const auto fill_board = [&](const Row& row) {
        return parse_int(row[first]).value_or(-99) + parse_int(row[second]).value_or(-99) == 64;
      };
      if (fill_board(rows.front()) && may_count(first) && may_count(second) &&
          2 * std::ranges::count_if(rows, fill_board) > std::ssize(rows))
        return {{first, second}};
    }
  }
  return std::nullopt;
}

}  // namespace

Columns Columns::of(const Row& names, std::span<const Row> rows) {
  Columns found;
  std::vector<std::size_t> singles;
  std::tuple<bool, bool, std::size_t> best;  // Has moves, is named for them, and how many.
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string_view field = field_named(names[column]);
    std::size_t most = 0;
    for (const Row& row : rows) {
      const bool has_board = find_board(row[column]) || looks_like_fen(row[column]) ||
                             (field == "position" && row[column].size() > 30);
      if (has_board && field != "comment" && (!found.board || field_key(names[column]) == "start"))
        found.board = column;
      most = std::max(most, moves_among(row[column]).size());
    }
    // A column called "Black" may hold Black's moves, but a comment never is the game.
    const bool is_side = field == "black" || field == "white";
    if (!field.empty() && !(is_side && most == 1)) continue;
    if (most == 1) singles.push_back(column);
    const bool has_game = most > 1 || (most == 1 && field_key(names[column]) == "transcript");
    if (const std::tuple rank(has_game, names_the_moves(names[column]), most); rank > best) {
      best = rank;
      found.moves = {column};
    }
  }
  const auto [has_moves, is_named, most] = best;
  if (found.board && !is_named) {
    // Beside a board stand its answers, unless the moves are a game that leads to it.
    const Line moves = found.moves.empty() ? Line() : moves_among(found.moves_in(rows.back()));
    if (moves.size() < 2 || replay(Position(), moves).illegal) found.moves.clear();
  } else if (!has_moves && !singles.empty() && (!is_named || most == 0 || singles.size() > 2)) {
    found.moves = columns_of_single_moves(names, singles);
    found.has_single_moves = true;
  } else if (has_moves) {
    found.moves = with_other_halves(found.moves.front(), rows.back());
  }
  found.discs = columns_of_discs(names, rows);
  return found;
}

std::string Columns::moves_in(const Row& row) const {
  std::string text;
  for (const std::size_t column : moves) text += known_text(row[column]) + ' ';
  return std::string(trim(text));
}

void Columns::read(const Row& names, const Row& row, std::string_view written,
                   Record& record) const {
  std::vector<Tag> fields;
  std::optional<Side> side;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (column == board || std::ranges::count(moves, column) != 0) continue;
    const std::string& cell = row[column];
    if (!side && field_named(names[column]).empty()) side = parse_side_to_move(cell);

    if (discs && (column == discs->first || column == discs->second)) {
      fields.push_back({column == discs->first ? "Black discs" : "White discs", cell});
    } else if (board && field_named(names[column]) == "result" && parse_decimal(cell)) {
      fields.push_back({"Value", cell});  // Beside a board, a "score" is no result.
    } else if (!field_key(names[column]).empty() && field_named(names[column]) != "position") {
      fields.push_back({names[column], cell});
    }
    if (cell.size() > 2 * longest_remark_in_moves && field_named(names[column]) != "comment" &&
        moves_among(cell).size() > longest_remark_in_moves)
      record.remarks.push_back("the moves under " + in_quotes(names[column]) + " were not read");
  }
  if (board && !known_text(row[*board]).empty()) {
    const auto cells = find_board(row[*board]);
    const bool needs_side = cells && !cells->side && side;
    fields.push_back(
        {"Position", needs_side ? cells->cells + ' ' + std::string(name(*side)) : row[*board]});
  }
  set_fields(record, fields);
  set_moves(record, written);
  // A board beside the moves is their start, unless they lead to it.
  Game& game = record.game;
  const Position usual(game.start.rules());
  if (game.start != usual &&
      std::ranges::count(replay(usual, game.moves).positions, game.start.after_forced_pass()) != 0)
    game.start = usual;
}

}  // namespace outflank
