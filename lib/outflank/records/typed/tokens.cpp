#include "outflank/records/typed/tokens.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Kind = Token::Kind;

/// Deeper brackets count as not closed, so that looking for their end stays quick.
constexpr int deepest_typed_aside = 10;

std::string_view leading_word(std::string_view text) {
  return leading(text, [](char c) { return is_letter_or_digit(c); });
}

/// The aside that `text` starts with; empty if it is not closed before a blank line.
std::string_view leading_aside(std::string_view text) {
  const char closer = ")]}"[std::string_view("([{").find(text.front())];
  int depth = 0;
  for (std::size_t at = 0; at < text.size() && !text.substr(at).starts_with("\n\n"); ++at) {
    if (text[at] == text.front() && ++depth > deepest_typed_aside) break;
    if (text[at] == closer && --depth == 0) return text.substr(0, at + 1);
  }
  return "";
}

class Tokenizer {
public:
  explicit Tokenizer(std::string_view line) : line_(line) {}

  Tokens run() && {
    while (at_ < line_.size()) take_next(line_.substr(at_));
    return std::move(tokens_);
  }

private:
  void add(Kind kind, std::string_view text, Move move = Move::pass()) {
    tokens_.push_back({kind, std::string(text), std::exchange(at_, at_ + text.size()), move});
  }

  bool follows_move() const {
    return !tokens_.empty() && tokens_.back().kind != Kind::word &&
           tokens_.back().kind != Kind::move_number &&
           line_.find_last_not_of(" \t", at_ - 1) < tokens_.back().end();
  }

  void take_next(std::string_view rest) {
    const char first = rest.front();
    // Brackets round quoted moves are those of a programming language.
    const bool opens_line =
        tokens_.empty() && first != '[' && rest.size() > 1 && !contains("'\"(", rest[1]);
    if (const std::string_view word = leading_word(rest); !word.empty()) {
      is_digits(word) ? take_number(rest) : take_word(word);
    } else if (first == ' ') {
      ++at_;
    } else if (contains("([{", first) && (follows_move() || opens_line)) {
      const std::string_view aside = leading_aside(rest);
      aside.empty() ? add(Kind::word, rest.substr(0, 1)) : add(Kind::aside, aside);
    } else if ((rest.starts_with("// ") || rest.starts_with("# ")) && follows_move()) {
      add(Kind::aside, rest);
    } else if (first == '$') {
      add(Kind::mark, rest.substr(0, 1 + leading(rest.substr(1), is_digit).size()));
    } else if (contains("!?", first)) {
      add(Kind::mark, leading(rest, [](char c) { return contains("!?", c); }));
    } else if (first == '-') {
      take_dashes(leading(rest, [](char c) { return c == '-'; }));
    } else if (rest.starts_with("パス")) {
      add(Kind::move, "パス");
    } else if (const Character character = take_character(rest);
               is_letter(character) && !is_one_of(character.bytes, "黒 白")) {
      add(Kind::word, character.bytes);
    } else {
      at_ += character.bytes.size();
    }
  }

  /// Two are a pass, and so are they with the hyphens that join them to moves.
  void take_dashes(std::string_view dashes) {
    const bool is_joined =
        !tokens_.empty() && tokens_.back().is_square() && tokens_.back().end() == at_;
    if (dashes.size() == 2 || (is_joined && dashes.size() > 2 && dashes.size() <= 4))
      return add(Kind::move, dashes);
    at_ += dashes.size();
  }

  /// Numbers that are joined by marks, as in a result or a date, are one token.
  void take_number(std::string_view rest) {
    std::size_t end = leading_word(rest).size();
    for (;;) {
      const std::size_t joint = rest.substr(end).starts_with(" - ") ? 3 : 1;
      if (end + joint >= rest.size() || !contains("-:./", rest[end + joint / 2])) break;
      const std::string_view next = leading_word(rest.substr(end + joint));
      if (!is_digits(next)) break;
      end += joint + next.size();
    }
    const std::string_view number = rest.substr(0, end);
    if (is_digits(number) && end < rest.size() && contains(".)", rest[end]))
      return add(Kind::move_number, number);
    add(parse_score(number) ? Kind::result : Kind::number, number);
  }

  /// A word is moves if nearly all of it is. What lies between its squares are slips.
  void take_word(std::string_view word) {
    const std::size_t first = tokens_.size();
    const std::size_t start = at_;
    for (std::string_view rest = word; !rest.empty(); rest = word.substr(at_ - start)) {
      const std::string_view before = rest;
      if (const std::optional<Move> move = take_move(rest)) {
        add(Kind::move, before.substr(0, before.size() - rest.size()), *move);
      } else if (tokens_.size() > first && tokens_.back().kind == Kind::slip) {
        tokens_.back().text += line_[at_++];
      } else {
        add(Kind::slip, rest.substr(0, 1));
      }
    }
    const std::span parts = std::span(tokens_).subspan(first);
    const auto squares = static_cast<std::size_t>(std::ranges::count_if(parts, &Token::is_square));
    if (parts.size() == 2 && squares == 1 && is_digits(parts[0].text))
      parts[0].kind = Kind::move_number;
    const bool has_slip = std::ranges::count(parts, Kind::slip, &Token::kind) != 0;
    if (has_slip ? squares >= 2 && 3 * squares >= word.size() : squares > 0 || parts.size() == 1)
      return;
    tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(first), tokens_.end());
    at_ = start;
    const bool has_unit = is_digit(word.front()) && lower_case(word.back()) > 'j';  // "3rd", "12s"
    const bool is_short_slip = word.size() <= 3 && std::ranges::any_of(word, is_digit);
    add(has_unit ? Kind::number : is_short_slip ? Kind::slip : Kind::word, word);
    if (is_one_of(lower_case(word), "black white b w x o move moves ply plays")) tokens_.pop_back();
  }

  std::string_view line_;
  std::size_t at_ = 0;
  Tokens tokens_;
};

/// Mail programs wrap a long word anywhere, even between a square's letter and its digit.
bool breaks_square(std::string_view text, std::size_t at) {
  return at >= 20 && at + 1 < text.size() && is_letter(text[at - 1]) && is_digit(text[at + 1]) &&
         parse_glued_moves(text.substr(at - 7, 6));
}

}  // namespace

Tokens tokenize(std::string_view line) {
  return Tokenizer(line).run();
}

std::string_view logical_line(std::string_view text) {
  bool is_numbered = text.starts_with('(') || text.starts_with('{');
  bool has_unclosed = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' && !breaks_square(text, at)) return text.substr(0, at);
    if (std::string_view rest = text.substr(at, 8);
        rest.size() > 2 && is_digit(rest[0]) && rest[1] == '.') {
      rest = trim(rest.substr(1), ". ");
      is_numbered |= take_move(rest).has_value();
    }
    if (!is_numbered || has_unclosed || !contains("([{", text[at])) continue;
    const std::size_t size = leading_aside(text.substr(at)).size();
    has_unclosed = size == 0;
    at += has_unclosed ? 0 : size - 1;
  }
  return text;
}

std::string unwrapped(std::string_view line) {
  std::string joined;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != '\n' || !breaks_square(line, at)) joined += line[at];
  }
  return joined;
}

}  // namespace outflank
