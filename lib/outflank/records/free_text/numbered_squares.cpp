#include "outflank/records/free_text/numbered_squares.hpp"

#include <algorithm>

#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Kind = Token::Kind;

/// So many numbers are no legal opening by chance.
constexpr std::size_t convincing_opening = 5;
/// Others may come first, as in a row of a table.
constexpr std::size_t most_numbers_before = 8;

/// The first stretch of three or more, with those that are run together taken apart.
Tokens numbers_in(const Tokens& tokens) {
  Tokens numbers;
  for (const Token& token : tokens) {
    if (token.kind == Kind::word && numbers.size() >= 3) break;
    if (token.kind == Kind::word) numbers.clear();
    for (const std::string_view part :
         split(token.kind == Kind::number ? std::string_view(token.text) : "", "- ")) {
      const std::size_t step = is_digits(part) && part.size() % 2 == 0 ? 2 : part.size();
      for (std::size_t at = 0; at < part.size(); at += step)
        numbers.push_back({Kind::number, std::string(part.substr(at, step)), token.at + at});
    }
  }
  return numbers;
}

Tokens as_squares(std::span<const Token> numbers, int a1) {
  // Zeros at the end are padding, unless one alone may be a1.
  const auto is_zero = [](const Token& token) { return parse_int(token.text) == 0; };
  const bool has_padding = a1 != 0 || std::ranges::count_if(numbers, is_zero) > 1;
  Tokens squares(numbers.begin(), numbers.end());
  while (has_padding && !squares.empty() && is_zero(squares.back())) squares.pop_back();
  for (Token& token : squares) {
    const int index = parse_int(token.text).value_or(-1) - a1;
    const auto square =
        parse_numbered_square(a1 == wthor_a1 ? index + a1 : wthor_a1 + index / 8 * 10 + index % 8);
    token.kind = square ? Kind::move : Kind::slip;
    if (square) token.move = *square;
  }
  return squares;
}

}  // namespace

std::optional<int> read_numbered_squares(Tokens& tokens, std::optional<int> a1_above) {
  const Tokens numbers = numbers_in(tokens);
  const auto adopt = [&](std::size_t first, int a1) {
    const Tokens squares = as_squares(std::span(numbers).subspan(first), a1);
    const std::size_t start = numbers[first].at;
    std::erase_if(tokens, [&](const Token& token) {
      return token.kind == Kind::number && token.end() > start;
    });
    tokens.insert(std::ranges::upper_bound(tokens, start, {}, &Token::at), squares.begin(),
                  squares.end());
    return a1;
  };
  const bool is_bare = std::ranges::count(tokens, Kind::word, &Token::kind) == 0;
  for (std::size_t first = 0; first + 3 <= numbers.size() && first <= most_numbers_before;
       ++first) {
    const auto opening =
        std::span(numbers).subspan(first, std::min(numbers.size() - first, convincing_opening));
    for (const int a1 : {wthor_a1, 0, 1}) {
      const std::size_t needed =
          first == 0 && is_bare && a1 == wthor_a1 && !a1_above ? 1 : convincing_opening;
      if (replay(Position(), moves_of(as_squares(opening, a1))).moves.size() >= needed)
        return adopt(first, a1);
    }
  }
  return a1_above && is_bare && !numbers.empty() ? std::optional(adopt(0, *a1_above))
                                                 : std::nullopt;
}

}  // namespace outflank
