#include "outflank/records/free_text/tokens.hpp"

#include <algorithm>

#include "outflank/records/fields.hpp"
#include "outflank/records/limits.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Kind = Token::Kind;

std::string_view leading(std::string_view text, bool (*fits)(char)) {
  return {text.begin(), std::ranges::find_if_not(text, fits)};
}

std::string_view leading_word(std::string_view text) {
  return leading(text, [](char c) { return is_letter(c) || is_digit(c); });
}

/// The quotation mark at the start of `text`, if any. Word processors make them curly.
std::string_view leading_quote(std::string_view text) {
  for (const std::string_view quote : {"\"", "“", "”", "„", "'", "‘", "’"}) {
    if (text.starts_with(quote)) return quote;
  }
  return "";
}

/// What follows the bracket, if a quoted value follows that, or it is such as "[Round 3]".
std::string_view tag_name(std::string_view text) {
  const std::string_view name = leading(text.substr(1, max_tag_name_bytes + 1), [](char c) {
    return is_letter(c) || is_digit(c) || contains("_- :=", c);
  });
  const std::string_view quote = leading_quote(text.substr(1 + name.size()));
  if (quote == "\"" || (!quote.empty() && name.ends_with(' '))) return name;
  const std::string_view word = name.substr(0, name.find(' ') + 1);
  return field_named(word).empty() ? "" : word;
}

/// The aside that `text` starts with, short of its closing bracket, and whether it has one.
std::pair<std::string_view, bool> leading_aside(std::string_view text, Syntax syntax) {
  const char closer = ")]}"[std::string_view("([{").find(text.front())];
  bool in_comment = false;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at + 1);
    if (text[at] == '\n' &&
        (syntax == Syntax::pgn ? starts_tag(rest)
                               : syntax == Syntax::plain || rest.starts_with('\n')))
      return {text.substr(0, at), false};
    if (text[at] == text.front() && !in_comment && ++depth > max_nesting)
      throw too_deep("variations");
    in_comment = text[at] == '{' || (in_comment && text[at] != '}');
    if (text[at] == closer && !in_comment && --depth == 0) return {text.substr(0, at), true};
  }
  return {text, false};
}

class Tokenizer {
public:
  Tokenizer(std::string_view line, Syntax syntax) : line_(line), syntax_(syntax) {}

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
           trim(line_.substr(tokens_.back().end(), at_ - tokens_.back().end()), " \t\n)]}").empty();
  }

  void take_next(std::string_view rest) {
    const char first = rest.front();
    const bool is_pgn = syntax_ == Syntax::pgn;
    if (const std::string_view word = leading_word(rest); !word.empty()) {
      is_digits(word) ? take_number(rest) : take_word(word);
    } else if (first == ' ') {
      ++at_;
    } else if (contains("([{", first) && has_asides_ &&
               (is_pgn || (at_ == 0 && syntax_ == Syntax::numbered) || follows_move())) {
      const auto [aside, is_closed] = leading_aside(rest, syntax_);
      has_asides_ = is_closed;  // In plain text, it is then mere punctuation.
      if (is_closed || syntax_ != Syntax::plain)
        add(is_closed ? Kind::aside : Kind::unclosed, aside);
      ++at_;
    } else if ((first == ';' && is_pgn) ||
               ((rest.starts_with("// ") || rest.starts_with("# ")) && follows_move())) {
      add(Kind::aside, take_line(rest));
    } else if (contains("!?$", first)) {
      add(Kind::mark, leading(
                          rest, first == '$' ? +[](char c) { return c == '$' || is_digit(c); }
                                             : +[](char c) { return c == '!' || c == '?'; }));
    } else if (first == '*' && is_pgn && (at_ == 0 || line_[at_ - 1] == ' ')) {
      add(Kind::result, "*");
    } else if (first == '-') {
      // Two are a pass, and so are they with the hyphens that join them to moves.
      const std::string_view dashes = leading(rest, [](char c) { return c == '-'; });
      const bool is_joined =
          !tokens_.empty() && tokens_.back().is_square() && tokens_.back().end() == at_;
      if (dashes.size() == 2 || (is_joined && dashes.size() > 2 && dashes.size() <= 4))
        return add(Kind::move, dashes);
      at_ += dashes.size();
    } else if (rest.starts_with("パス")) {
      add(Kind::move, "パス");
    } else if (const Character character = take_character(rest);
               is_letter(character) && !is_one_of(character.bytes, "黒 白")) {
      add(Kind::word, character.bytes);
    } else {
      at_ += character.bytes.size();
    }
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
    const bool counts_moves = is_digits(number) && end < rest.size() && contains(".)", rest[end]);
    add(counts_moves          ? Kind::move_number
        : parse_score(number) ? Kind::result
                              : Kind::number,
        number);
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
    if (has_slip ? squares >= 2 && 3 * squares >= word.size() : squares > 0 || parts.size() == 1) {
      for (Token* end : {&parts.front(), &parts.back()}) {
        if (end->kind == Kind::slip && end->text.size() > 2 &&
            std::ranges::none_of(end->text, is_digit))
          end->kind = Kind::word;
      }
      return;
    }
    tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(first), tokens_.end());
    at_ = start;
    const bool has_unit = is_digit(word.front()) && lower_case(word.back()) > 'j';  // "3rd", "12s"
    const bool is_short_slip = word.size() <= 3 && std::ranges::any_of(word, is_digit);
    add(has_unit ? Kind::number : is_short_slip ? Kind::slip : Kind::word, word);
    if (is_one_of(lower_case(word), "black white b w x o move moves ply plays")) tokens_.pop_back();
  }

  std::string_view line_;
  Syntax syntax_;
  std::size_t at_ = 0;
  bool has_asides_ = true;
  Tokens tokens_;
};

/// Mail programs wrap a long word anywhere, even between a square's letter and its digit.
bool breaks_square(std::string_view text, std::size_t at) {
  return at >= 20 && at + 1 < text.size() && is_letter(text[at - 1]) && is_digit(text[at + 1]) &&
         parse_glued_moves(text.substr(at - 7, 6));
}

}  // namespace

Line moves_of(std::span<const Token> tokens) {
  Line moves;
  for (const Token& token : tokens) {
    if (token.kind == Kind::move) moves.push_back(token.move);
  }
  return moves;
}

Tokens tokenize(std::string_view line, Syntax syntax) {
  std::string unwrapped;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != '\n' || !breaks_square(line, at)) unwrapped += line[at];
  }
  return Tokenizer(unwrapped, syntax).run();
}

std::string_view logical_line(std::string_view text, Syntax syntax) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\n' && !breaks_square(text, at)) return text.substr(0, at);
    if (c == ';' && syntax == Syntax::pgn) return text.substr(0, text.find('\n', at));
    if (c != '(' && c != '[' && c != '{') continue;
    if (at > 0 && (starts_tag(text.substr(at)) || starts_property_list(text.substr(at))))
      return text.substr(0, at);
    if (syntax != Syntax::plain && (at == 0 || text[at - 1] != ':'))
      at += leading_aside(text.substr(at), syntax).first.size() - 1;
  }
  return text;
}

bool starts_tag(std::string_view text) {
  return text.starts_with('[') && !trim(tag_name(text)).empty();
}

bool starts_property_list(std::string_view text) {
  if (text.starts_with(";B[") || text.starts_with(";W[")) return true;  // Moves out of a game.
  if (!text.starts_with('(')) return false;
  text = trim(text.substr(1, 40));
  if (!text.starts_with(';')) return false;
  text = trim(text, "; \t\n");
  const std::string_view name = leading(text, is_letter);
  return !name.empty() && name[0] <= 'Z' && trim(text.substr(name.size())).starts_with('[');
}

Tag take_tag(std::string_view& text) {
  const std::string_view name = tag_name(text);
  Tag tag{std::string(trim(name, " :=")), ""};
  text.remove_prefix(1 + name.size());
  text.remove_prefix(leading_quote(text).size());
  // A quotation mark ends the value only before the bracket, as some writers do not escape those in
  // names. Nor do all escape a backslash, so one that would hide the end of the tag does not.
  const auto after_end = [](std::string_view rest) -> std::optional<std::string_view> {
    const std::size_t bracket = rest.find_first_not_of(' ', leading_quote(rest).size());
    if (leading_quote(rest).empty() || bracket == std::string_view::npos || rest[bracket] != ']')
      return std::nullopt;
    return rest.substr(bracket + 1);
  };
  for (; !text.empty() && text.front() != '\n'; text.remove_prefix(1)) {
    if (const auto rest = after_end(text)) {
      text = *rest;
      return tag;
    }
    if (text.starts_with("\\\\") || text.starts_with("\\\"")) {
      std::string_view rest = after_end(text.substr(1)).value_or("?");
      rest.remove_prefix(leading(rest, [](char c) { return c == ' '; }).size());
      if (!rest.empty() && rest.front() != '\n' && !starts_tag(rest)) text.remove_prefix(1);
    }
    tag.value += text.front();
  }
  tag.value = trim(tag.value, "]\" ");
  return tag;
}

}  // namespace outflank
