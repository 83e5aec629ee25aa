#include "outflank/records/board_notation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/records/read_error.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::string_view black_cells = "Xx*Bb#";
constexpr std::string_view white_cells = "OoWw";
constexpr std::string_view empty_cells = "-._";

std::optional<int> size_of_board(std::size_t cells) {
  for (int size = 4; size <= max_board_size; size += 2) {
    if (static_cast<std::size_t>(size) * size == cells) return size;
  }
  return std::nullopt;
}

/// Tells a board, even one with a slip in it, from moves, words and ruled lines.
bool resembles_board(std::string_view word) {
  const auto cells = static_cast<std::size_t>(std::ranges::count_if(word, is_cell));
  const bool is_rule = word.find_first_not_of(word.substr(0, 1)) == std::string_view::npos;
  return cells >= 16 && cells + 2 >= word.size() && !is_rule;
}

}  // namespace

std::string to_obf(const Position& position) {
  std::string text;
  for (const Square square : position.rules().squares()) {
    if (position.empties().contains(square)) {
      text += '-';
    } else {
      text += position.discs(Side::black).contains(square) ? 'X' : 'O';
    }
  }
  return text + (position.side() == Side::black ? " X" : " O");
}

std::optional<Position> take_obf(std::string_view& text, Rules rules) {
  const auto take_word = [](std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t;,\""), rest.size()));
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t;,\""));
    rest.remove_prefix(word.size());
    return word;
  };
  std::string_view rest = text;
  std::string_view cells = take_word(rest);
  std::string_view side;
  if (cells.size() == 64 && contains(cells, '0') &&
      cells.find_first_not_of("01.-") == std::string_view::npos) {
    throw ReadError(
        "a board of 0 and 1 is ambiguous, as programs differ on which is Black; use X and O");
  }

  // The side, and even the moves, may be glued to the board.
  const auto run =
      static_cast<std::size_t>(std::ranges::find_if_not(cells, is_cell) - cells.begin());
  const std::size_t glued =
      run < cells.size() && run > 0 && is_digit(cells[run]) ? run - 1 : run;  // As in "b4".
  if (glued > 0 && size_of_board(glued - 1) && resembles_board(cells.substr(0, glued - 1)) &&
      parse_side(cells.substr(glued - 1, 1)) &&
      !parse_side(split(rest, " \t;").empty() ? "" : split(rest, " \t;").front())) {
    side = cells.substr(glued - 1, 1);
    rest = text.substr(static_cast<std::size_t>(side.data() - text.data()) + 1);
    cells = cells.substr(0, glued - 1);
  } else {
    side = take_word(rest);
    // An empty or one-coloured board looks like a ruled line, until a side follows it.
    const bool is_plain_board = run == cells.size() && size_of_board(run) && parse_side(side);
    if (!resembles_board(cells) && !is_plain_board) return std::nullopt;
  }

  const auto to_move = parse_side(side);
  const Position position = parse_board(cells, to_move.value_or(Side::black), rules);
  if (!to_move) {
    throw ReadError(
        side.empty() ? "the board is not followed by the side to move, X or O"
                     : fmt::format("the side to move should be X or O, not {}", in_quotes(side)));
  }
  text = rest;
  return position;
}

bool is_cell(char cell) {
  return contains(empty_cells, cell) || contains(black_cells, cell) || contains(white_cells, cell);
}

Position parse_board(std::string_view cells, Side to_move, Rules rules) {
  if (const auto* odd = std::ranges::find_if_not(cells, is_cell); odd != cells.end()) {
    throw ReadError(fmt::format("square {} of the board should be X, O or -, at {}",
                                odd - cells.begin() + 1, in_quotes({odd, cells.end()})));
  }
  const auto size = size_of_board(cells.size());
  if (!size) {
    throw ReadError(
        fmt::format("the board has {} squares; it should have 64, or 16, 36 or 100", cells.size()));
  }
  rules.size = static_cast<std::uint8_t>(*size);
  SquareSet black;
  SquareSet white;
  for (int i = 0; i < rules.square_count(); ++i) {
    if (contains(black_cells, cells[i])) black.insert({i % *size, i / *size});
    if (contains(white_cells, cells[i])) white.insert({i % *size, i / *size});
  }
  return {black, white, to_move, rules};
}

std::optional<Side> parse_side_to_move(std::string_view line) {
  const std::string lower = lower_case(line);
  const auto words = split(lower, " \t.,:;()'");
  for (std::size_t i = 0; i + 2 < words.size(); ++i) {
    const bool is_turn =
        (words[i + 1] == "to" && (words[i + 2] == "move" || words[i + 2] == "play")) ||
        (words[i + 1] == "s" && (words[i + 2] == "turn" || words[i + 2] == "move"));
    if (is_turn && parse_side(words[i])) return parse_side(words[i]);
    if (words[i] == "to" && words[i + 1] == "move") return parse_side(words[i + 2]);
  }
  return words.size() == 1 ? parse_side(words.front()) : std::nullopt;
}

std::optional<Side> parse_side(std::string_view word) {
  const std::string lower = lower_case(word);
  if (lower == "black" || (word.size() == 1 && contains(black_cells, word[0]))) return Side::black;
  if (lower == "white" || (word.size() == 1 && contains(white_cells, word[0]))) return Side::white;
  return std::nullopt;
}

}  // namespace outflank
