#include "outflank/records/formats/pgn/pgn_movetext.hpp"

#include <algorithm>
#include <utility>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::string_view leading_pgn_word(std::string_view text) {
  return leading(text, [](char c) {
    return is_letter_or_digit(c) || (!is_space(c) && !contains("{}()[;,$!?", c));
  });
}

/// `word` without the number that may stand before a move, as in "12.", "12...f5" or "12".
std::string_view after_move_number(std::string_view word) {
  const std::size_t digits = leading(word, is_digit).size();
  if (digits < word.size() && word[digits] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', digits), word.size()));
}

/// The place of the first line in `text`, after its first, that starts with a tag.
std::size_t next_tag_line(std::string_view text) {
  std::size_t at = text.find("\n[");
  while (at != std::string_view::npos && !starts_tag(text.substr(at + 1)))
    at = text.find("\n[", at + 1);
  return at;
}

void add_branch(LineBuilder variation, std::string_view inside, LineBuilder& moves) {
  if (variation.has_slips() || !variation.has_squares()) return moves.add_comment(inside);
  moves.add_variation(std::move(variation));
}

class MovetextReader {
public:
  MovetextReader(std::string_view& text, std::optional<int> line)
      : text_(text), counted_to_(text.data()), line_(line) {}

  /// Reads to the end of the game or, at a `depth` above 0, to that of a variation.
  std::optional<std::string> read(LineBuilder& moves, int depth) {
    if (depth > max_nesting) throw too_deep("variations");
    for (;;) {
      const std::string_view gap =
          take(leading(text_, [](char c) { return is_space(c) || c == ','; }));
      if (text_.empty() || starts_tag(text_) || (depth > 0 && text_.front() == ')'))
        return std::nullopt;
      if (depth == 0 && contains(gap, '\n') && ends_game(gap, moves)) return std::nullopt;
      if (take_note(moves, depth, gap.ends_with('\n'))) continue;
      const std::string_view word =
          take(text_.substr(0, std::max<std::size_t>(leading_pgn_word(text_).size(), 1)));
      const std::string plain = is_ascii(word) ? std::string() : normalised(word);
      const std::string_view read = plain.empty() ? word : plain;
      if (const auto move = parse_move(after_move_number(read))) {
        moves.add_move(*move);
      } else if (read != "*" && (read.back() == '.' || !parse_result(read))) {
        add_word(after_move_number(read), moves);
      } else if (depth == 0) {
        take_closing_comments(moves);
        return std::string(read);
      }
    }
  }

private:
  std::string_view take(std::string_view start) {
    text_.remove_prefix(start.size());
    return start;
  }

  /// The line of the file on which `part` of the text starts.
  std::optional<int> line_of(std::string_view part) {
    const auto [first, last] = std::minmax({counted_to_, part.data()});
    if (line_)
      *line_ += static_cast<int>(std::count(first, last, '\n')) * (first == counted_to_ ? 1 : -1);
    counted_to_ = part.data();
    return line_;
  }

  /// Not every writer closes a game with its result. `gap` is the space before the line ahead.
  bool ends_game(std::string_view gap, const LineBuilder& moves) const {
    if (contains("{(;", text_.front())) return false;
    const std::string_view word = leading_pgn_word(text_);
    std::string_view rest = after_move_number(word);
    const bool is_numbered = rest.size() < word.size();
    const std::optional<Move> first = take_move(rest);
    if (is_numbered)
      return moves.has_squares() && word.starts_with("1.") && !word.starts_with("1..");
    if (!first)
      return std::ranges::count(gap, '\n') > 1 && word != "*" && !parse_result(normalised(word)) &&
             !parse_glued_moves(normalised(word));
    return is_first_move(*first) && rest.size() > 2 &&
           std::ranges::count(moves.moves(), *first) != 0;
  }

  /// Takes a comment, a variation or a mark, if the text starts with one.
  bool take_note(LineBuilder& moves, int depth, bool starts_line) {
    const char first = text_.front();
    if (first == '{') {
      moves.add_comment(take_comment());
    } else if (first == ';' || (first == '%' && starts_line)) {
      moves.add_comment(take(first_line(text_)).substr(1));
    } else if (first == '(') {
      take_variation(moves, depth);
    } else if (first == '$') {
      take("$");
      moves.add_glyph(parse_int(take(leading(text_, is_digit))).value_or(0));
    } else if (first == '!' || first == '?') {
      moves.add_mark(take(leading(text_, [](char c) { return c == '!' || c == '?'; })));
    } else {
      return false;
    }
    return true;
  }

  /// A comment ends at the first closing brace, whatever it holds. It was never closed if another
  /// game's tags and another opening brace come before that.
  std::string_view take_comment() {
    bool has_tags = false;
    for (std::size_t at = 0; at < text_.size() && (!has_tags || text_[at] != '{'); ++at) {
      if (text_[at] == '}') return take(text_.substr(0, at + 1)).substr(1, at - 1);
      has_tags |= text_[at] == '\n' && starts_tag(text_.substr(at + 1));
    }
    fail_as_unclosed(text_);
  }

  void take_variation(LineBuilder& moves, int depth) {
    const std::string_view start = text_;
    take("(");
    LineBuilder variation;
    read(variation, depth + 1);
    if (!text_.starts_with(')')) fail_as_unclosed(start);
    const std::string_view inside(start.data() + 1, text_.data());
    take(")");
    add_branch(std::move(variation), inside, moves);
  }

  [[noreturn]] void fail_as_unclosed(std::string_view start) {
    text_ = start;
    const std::optional<int> line = line_of(start);
    throw ReadError(fmt::format("{}{} has no closing bracket, so what follows it was not read",
                                line ? fmt::format("line {}: ", *line) : "",
                                in_quotes(first_line(start))));
  }

  /// Comments after the result still belong to the game.
  void take_closing_comments(LineBuilder& moves) {
    for (std::string_view rest;
         !(rest = after_spaces(text_)).empty() && contains("{;", rest.front());) {
      text_ = rest;
      take_note(moves, 0, false);
    }
  }

  /// Squares may be run together, or joined by hyphens. If nothing else in the word is a move, all
  /// of it is one slip.
  void add_word(std::string_view word, LineBuilder& moves) {
    std::vector<std::pair<std::optional<Move>, std::string>> parts;
    for (std::string_view rest = word; !rest.empty() && parts.size() <= max_moves;) {
      if (const std::optional<Move> move = take_move(rest)) {
        parts.emplace_back(move, "");
      } else if (const char other = std::exchange(rest, rest.substr(1)).front(); other != '-') {
        if (parts.empty() || parts.back().first) parts.emplace_back();
        parts.back().second += other;
      }
    }
    const auto squares =
        std::ranges::count_if(parts, [](const auto& part) { return part.first.has_value(); });
    if (!word.empty() && squares < std::ssize(parts) + (parts.empty() ? 1 : 0) &&
        (squares < 2 || !is_ascii(word)))
      return moves.add_slip(word, line_of(text_));
    for (const auto& [move, slip] : parts)
      move ? moves.add_move(*move) : moves.add_slip(slip, line_of(text_));
  }

  std::string_view& text_;
  const char* counted_to_;  ///< `line_` is the line of this character.
  std::optional<int> line_;
};

}  // namespace

bool starts_tag(std::string_view text) {
  if (!text.starts_with('[') || text.size() < 2 || !(is_letter_or_digit(text[1]) || text[1] == '_'))
    return false;
  const std::string_view name = leading(text.substr(1, max_tag_name_bytes + 1), [](char c) {
    return is_letter_or_digit(c) || contains("_- :", c);
  });
  const std::string_view rest = text.substr(1 + name.size());
  // A word processor makes quotation marks curly.
  return rest.starts_with('"') || rest.starts_with("“") || rest.starts_with("”") ||
         rest.starts_with("„") ||
         (name.ends_with(' ') && (rest.starts_with('\'') || rest.starts_with("‘")));
}

std::optional<std::string> take_movetext(std::string_view& text, int line, LineBuilder& moves) {
  try {
    return MovetextReader(text, line).read(moves, 0);
  } catch (const ReadError&) {
    text.remove_prefix(std::min(next_tag_line(text), text.size()));
    throw;
  }
}

void add_variation_or_comment(std::string_view inside, LineBuilder& moves) {
  LineBuilder variation;
  std::string_view rest = inside;
  try {
    MovetextReader(rest, std::nullopt).read(variation, 1);
  } catch (const ReadError&) {
    rest = inside;  // Its brackets do not pair up, so it is no variation.
  }
  add_branch(rest.empty() ? std::move(variation) : LineBuilder(), inside, moves);
}

}  // namespace outflank
