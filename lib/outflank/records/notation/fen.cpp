// Positions in the notation that Edax and PlayStrategy have borrowed from chess.

#include <algorithm>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::string_view board_part(std::string_view text) {
  text = trim(text);
  return text.substr(0, text.find_first_of(" ["));
}

std::string cells_of(std::string_view row, char black_disc) {
  std::string cells;
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (row.substr(at, 2) == "10") {
      cells.append(10, '-');
      ++at;
    } else if (is_digit(row[at])) {
      cells.append(row[at] - '0', '-');
    } else {
      cells += row[at] == black_disc ? 'X' : 'O';
    }
  }
  return cells;
}

}  // namespace

bool looks_like_fen(std::string_view text) {
  const std::string_view board = board_part(text);
  return std::ranges::count(board, '/') >= 3 && contains(lower_case(board), 'p') &&
         board.find_first_not_of("0123456789/pP") == std::string_view::npos;
}

Position parse_fen(std::string_view text, FenDialect dialect, Rules rules) {
  if (!looks_like_fen(text))
    throw ReadError(fmt::format("the FEN {} is not a Reversi position", in_quotes(text)));
  if (dialect == FenDialect::unknown) {
    if (board_part(text) == "8/8/8/3pP3/3Pp3/8/8/8") return Position(Rules{8, rules.goal});
    if (!contains(text, '[')) {  // Only PlayStrategy writes a pool of discs.
      throw ReadError(
          "a FEN of unknown origin is ambiguous, as Edax and PlayStrategy give its colours and "
          "rows opposite meanings; give the position as 64 of X, O and -, then the side to move");
    }
  }
  const bool is_edax = dialect == FenDialect::edax;
  auto rows = split(board_part(text), "/");
  if (is_edax) std::ranges::reverse(rows);
  std::string cells;
  for (const std::string_view row : rows) {
    const std::string row_cells = cells_of(row, is_edax ? 'p' : 'P');
    if (row_cells.size() != rows.size())
      throw ReadError(
          fmt::format("the FEN's row {} does not have {} squares", in_quotes(row), rows.size()));
    cells += row_cells;
  }
  const auto words = split(text);
  if (words.size() < 2 || (words[1] != "b" && words[1] != "w"))
    throw ReadError("the FEN has no side to move");
  return parse_board(cells, (words[1] == "b") == is_edax ? Side::black : Side::white, rules);
}

}  // namespace outflank
