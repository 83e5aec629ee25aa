#include "outflank/records/notation/board_notation.hpp"

#include <algorithm>

#include "outflank/records/input/limits.hpp"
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

constexpr std::string_view word_separators = " \t;,\"'`:=|/()[]{}";

bool is_cell(char cell) {
  return contains(empty_cells, cell) || contains(black_cells, cell) || contains(white_cells, cell);
}

/// Tells a board, even one with a slip in it, from moves, words and ruled lines.
bool resembles_board(std::string_view word) {
  const auto cells = static_cast<std::size_t>(std::ranges::count_if(word, is_cell));
  const auto has = [&](std::string_view any) {
    return word.find_first_of(any) != std::string_view::npos;
  };
  const bool has_digits = word.size() == 64 && has("0") && has(".-Xx") &&
                          word.find_first_not_of("01.-Xx") == std::string_view::npos;
  return has_digits ||
         (cells >= 16 && cells + 2 >= word.size() && has(black_cells) && has(white_cells));
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(word_separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(word_separators));
  text.remove_prefix(word.size());
  return word;
}

/// The board that starts with `word`, after which comes `rest`.
std::optional<WrittenBoard> board_from(std::string_view word, std::string_view rest) {
  const auto run = static_cast<std::size_t>(std::ranges::find_if_not(word, is_cell) - word.begin());
  std::string cells(word);
  if (run == word.size() && run >= 6 && is_board_size(static_cast<int>(run))) {
    for (std::size_t row = 1; row < run; ++row) cells += take_word(rest).substr(0, run + 1);
    if (cells.size() != run * run || !std::ranges::all_of(cells, is_cell)) return std::nullopt;
  }
  std::string_view after_side = rest;
  const std::optional<Side> side = parse_side(take_word(after_side));
  // The side, and even the moves, may be glued to the board. In "b4", the b is no cell.
  const std::size_t glued = run < word.size() && run > 0 && is_digit(word[run]) ? run - 1 : run;
  if (glued > 0 && !side && size_of_board(glued - 1) &&
      resembles_board(word.substr(0, glued - 1)) && parse_side(word.substr(glued - 1, 1)))
    return {{"",
             cells.substr(0, glued - 1),
             parse_side(word.substr(glued - 1, 1)),
             {word.data() + glued, rest.data() + rest.size()}}};
  // A board without both colours looks like a ruled line, until a side follows it.
  if (!resembles_board(cells) &&
      !(side && size_of_board(cells.size()) && std::ranges::all_of(cells, is_cell)))
    return std::nullopt;
  return {{"", cells, side, side ? after_side : rest}};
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

std::optional<WrittenBoard> find_board(std::string_view line) {
  constexpr int smallest_board = 16;
  if (std::ranges::count_if(line, [](char c) {
        return !is_digit(c) && (c | 0x20) != 'a' && c != ' ';
      }) < smallest_board)
    return std::nullopt;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = take_word(rest);
    const bool may_be_board =
        word.size() >= 6 && (is_cell(word[0]) || is_cell(word[1]) || is_cell(word[2]));
    if (auto board = may_be_board ? board_from(word, rest) : std::nullopt) {
      board->before = {line.data(), word.data()};
      return board;
    }
  }
  return std::nullopt;
}

Position WrittenBoard::position(Rules rules) const {
  if (contains(cells, '0'))
    throw ReadError(
        "the board has the digit zero, which is Black to some programs and White to others; use "
        "the "
        "letters X and O");
  const Position position = parse_board(cells, side.value_or(Side::black), rules);
  std::string_view rest = after;
  const std::string_view word = take_word(rest);
  if (side) return position;
  throw ReadError(word.empty() ? "the board is not followed by the side to move, X or O"
                               : "the side to move should be X or O, not " + in_quotes(word));
}

std::optional<Position> take_obf(std::string_view& text, Rules rules) {
  const std::optional<WrittenBoard> board = find_board(text);
  if (!board || !trim(board->before, word_separators).empty()) return std::nullopt;
  const Position position = board->position(rules);
  text = board->after;
  return position;
}

Position parse_board(std::string_view cells, Side to_move, Rules rules) {
  if (const auto odd = std::ranges::find_if_not(cells, is_cell); odd != cells.end()) {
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
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const bool is_turn = i + 2 < words.size() && is_one_of(words[i + 1], "to s") &&
                         is_one_of(words[i + 2], "move play pass turn");
    if (is_turn && parse_side(words[i])) return parse_side(words[i]);
    if (is_one_of(words[i], "move play turn side next") && i + 2 == words.size() &&
        parse_side(words[i + 1]))
      return parse_side(words[i + 1]);
  }
  return words.size() == 1 ? parse_side(words.front()) : std::nullopt;
}

std::optional<Side> parse_side(std::string_view word) {
  const std::string lower = lower_case(word);
  if (is_one_of(lower, "black ● ⚫ 黒") || (word.size() == 1 && contains(black_cells, word[0])))
    return Side::black;
  if (is_one_of(lower, "white ○ ◯ ⚪ 白") || (word.size() == 1 && contains(white_cells, word[0])))
    return Side::white;
  return std::nullopt;
}

}  // namespace outflank
