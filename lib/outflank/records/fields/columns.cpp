#include "outflank/records/fields/columns.hpp"

#include <algorithm>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {
namespace {

bool names_one_move(std::string_view name) {
  return is_one_of(field_key(name), "move square coup zug");
}

/// The number in a heading such as "move12", "m12" or "12".
std::optional<int> move_number_in(std::string_view name) {
  const std::string key = field_key(name);
  const std::string_view word = leading(key, [](char c) { return !is_digit(c); });
  return word.empty() || is_one_of(word, "m move ply zug coup") ? parse_int(key.substr(word.size()))
                                                                : std::nullopt;
}

bool holds_board(const std::string& cell) {
  return find_board(cell) || looks_like_fen(cell);
}

/// Of several columns with moves, that one is the game which only adds to the others, or repeats
/// them.
std::size_t only_game_column(const std::vector<std::size_t>& found, const Row& names,
                             std::span<const Row> rows) {
  const auto covers = [&](std::size_t column) {
    return std::ranges::all_of(rows, [&](const Row& row) {
      const std::string own = transcript(MoveLine(row[column]).squares);
      return std::ranges::all_of(found, [&](std::size_t other) {
        return own.starts_with(transcript(MoveLine(row[other]).squares));
      });
    });
  };
  const auto whole = found.size() == 1   ? found.begin()
                     : found.size() <= 4 ? std::ranges::find_if(found, covers)
                                         : found.end();
  if (whole != found.end()) return *whole;
  throw ReadError(
      fmt::format("both {} and {} hold moves; call the one with the game \"moves\", and the other "
                  "something else",
                  in_quotes(names[found[0]]), in_quotes(names[found[1]])));
}

/// The side whose discs a column of numbers counts, if only its place shows that: it is a second
/// "Black", or "Discs" after a player in a table with two such columns.
std::optional<Side> owner_of_discs(const Row& names, std::size_t column) {
  const std::string& heading = names[column];
  if (const std::optional<Side> side = parse_side(field_named(heading)))
    return &*std::ranges::find(names, heading) != &heading ? side : std::nullopt;
  return column > 0 && (names_the_discs(heading) || field_key(heading) == "score") &&
                 std::ranges::count(names, heading) == 2
             ? parse_side(field_named(names[column - 1]))
             : std::nullopt;
}

/// As "40-24" under "Discs". Fewer discs may be those of some position of the game.
bool holds_final_discs(std::string_view heading, std::string_view cell) {
  const std::optional<Result> score = names_the_discs(heading) ? parse_score(cell) : std::nullopt;
  return score &&
         score->black_discs.value_or(0) + score->white_discs.value_or(0) == Rules().square_count();
}

}  // namespace

bool is_known_heading(const std::string& name) {
  return !field_named(name).empty() || names_the_moves(name) || names_one_move(name) ||
         is_one_of(field_key(name), "id board") || (move_number_in(name) == 1 && !is_digits(name));
}

Columns Columns::of(const Row& names, std::span<const Row> rows) {
  Columns found;
  std::vector<std::size_t> named;
  std::vector<std::size_t> unnamed;
  std::vector<std::size_t> numbered;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const auto any = [&](const auto& holds) {
      return std::ranges::any_of(
          rows, [&](const Row& row) { return !row[column].empty() && holds(row[column]); });
    };
    const std::string_view field = field_named(names[column]);
    if (!field.empty() && field != "position") continue;
    if (names_the_moves(names[column])) {
      // "Moves" may also count them, and "Game" may number the games.
      if (any([](const std::string& cell) {
            return length_as_moves(cell) || squares_in(cell) > 1 || holds_board(cell);
          }))
        named.push_back(column);
    } else if (any(holds_board)) {
      if (!found.board || field_key(names[column]) == "start") found.board = column;
    } else if (move_number_in(names[column]) == std::ssize(numbered) + 1) {
      numbered.push_back(column);
    } else if (names_one_move(names[column]) && any(parse_move)) {
      found.moves = {column};
    } else if (any([](const std::string& cell) {
                 return cell.size() >= 2 * squares_of_a_game &&
                        length_as_moves(cell) >= squares_of_a_game;
               })) {
      unnamed.push_back(column);
    }
  }
  // Beside a board, a move or a line is its answer, unless its name says that it is the game.
  if (found.board || !named.empty()) found.moves.clear();
  found.has_row_for_each_move = !found.moves.empty();
  const bool has_numbered = numbered.size() > 2 && std::ranges::any_of(rows, [&](const Row& row) {
                              return parse_move(row[numbered[0]]).has_value();
                            });
  if (!named.empty()) {
    found.moves = {only_game_column(named, names, rows)};
  } else if (!found.hold_games() && has_numbered) {
    found.moves = numbered;
  } else if (!found.hold_games() && !unnamed.empty()) {
    found.moves = {only_game_column(unnamed, names, rows)};
  }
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
  fields.reserve(names.size());
  std::optional<Side> side;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string& cell = row[column];
    if (column == board || cell.empty() || std::ranges::binary_search(moves, column)) continue;
    if (names[column].empty()) {
      // Numbers without a heading only count the rows.
      if (!is_digits(cell)) fields.push_back({"Comment", cell});
      continue;
    }
    if (const auto owner = is_digits(cell) ? owner_of_discs(names, column) : std::nullopt) {
      fields.push_back({std::string(name(*owner)) + "Discs", cell});
      continue;
    }
    if (!board && holds_final_discs(names[column], cell)) {
      fields.push_back({"Result", cell});
      continue;
    }
    if (board && is_one_of(field_key(names[column]),
                           "side turn tomove sidetomove toplay player color colour next"))
      side = parse_side(cell);
    // Beside a board, a "score" is no result. A short "start" is a time of day, or a rank.
    const std::string_view field = field_named(names[column]);
    if (field != "position" || (!board && (cell.size() > 30 || holds_board(cell))))
      fields.push_back(
          {board && field == "result" && parse_decimal(cell) ? "Value" : names[column], cell});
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
  if (!board) return;
  const Position usual(game.start.rules());
  if (std::ranges::count(replay(usual, game.moves).positions, game.start.after_forced_pass()) != 0)
    game.start = usual;
}

}  // namespace outflank
