#include "outflank/records/notation/notation.hpp"

#include <algorithm>

#include "outflank/records/text/words.hpp"

namespace outflank {

std::optional<Move> take_move(std::string_view& text) {
  const std::size_t length = text.size() > 2 && text[1] == '1' && text[2] == '0' ? 3 : 2;
  if (const auto square = Square::parse(text.substr(0, length))) {
    text.remove_prefix(length);
    return *square;
  }
  for (const std::string_view spelling : {"パス", "pass", "--", "pa", "ps"}) {
    if (text.empty() || lower_case(text[0]) != spelling[0] ||
        lower_case(text.substr(0, spelling.size())) != spelling)
      continue;
    text.remove_prefix(spelling.size());
    return Move::pass();
  }
  return std::nullopt;
}

ReadError not_a_move(std::string_view word) {
  return ReadError{in_quotes(word) + " is not a move"};
}

bool is_first_move(Move move) {
  static const SquareSet first = Position().legal_moves();
  return !move.is_pass() && first.contains(move.square());
}

std::optional<Move> parse_move(std::string_view word) {
  const auto move = take_move(word);
  return word.empty() ? move : std::nullopt;
}

Line parse_line(std::string_view words) {
  Line line;
  for (const std::string_view word : split(words)) {
    const std::optional<Move> move = parse_move(word);
    if (!move) throw not_a_move(word);
    line.push_back(*move);
  }
  return line;
}

std::optional<Line> parse_glued_moves(std::string_view word) {
  Line moves;
  while (!word.empty()) {
    const auto move = take_move(word);
    if (!move) return std::nullopt;
    moves.push_back(*move);
  }
  return moves.empty() ? std::nullopt : std::optional(moves);
}

std::optional<Square> parse_numbered_square(int code) {
  if (code < 11 || code > 88 || code % 10 < 1 || code % 10 > 8) return std::nullopt;
  return Square(code % 10 - 1, code / 10 - 1);
}

std::string known_text(std::string_view text) {
  text = trim(text);
  return text == "-" || text.find_first_not_of("?.") == std::string_view::npos ? ""
                                                                               : std::string(text);
}

}  // namespace outflank
