#include "outflank/records/typed/move_line.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/formats/pgn/pgn_movetext.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Kind = Token::Kind;
using Run = std::span<const Token>;

/// Whether `tokens` start with two squares that have nothing between them.
bool is_glued(Run tokens) {
  return tokens.size() > 1 && tokens[0].is_square() && tokens[1].is_square() &&
         tokens[0].end() == tokens[1].at;
}

/// In a line of only numbers, each is a square by WTHOR's coding, if the first of them opens a
/// game. They may be run together, and padded with zeros.
bool read_coded_squares(Tokens& tokens, bool goes_on) {
  Tokens squares;
  for (const Token& token : tokens) {
    if (token.kind != Kind::number) return false;
    for (const std::string_view part : split(token.text, "- ")) {
      if (!is_digits(part)) return false;
      for (std::size_t at = 0; at < part.size(); at += 2) {
        const std::string code(part.substr(at, 2));
        const auto square = parse_numbered_square(parse_int(code).value_or(0));
        squares.push_back(
            {square ? Kind::move : Kind::slip, code, token.at, square ? *square : Move::pass()});
      }
    }
  }
  while (!squares.empty() && parse_int(squares.back().text) == 0) squares.pop_back();
  const bool opens =
      squares.size() >= 3 && !replay(Position(), {squares[0].move, squares[1].move}).illegal;
  if (squares.empty() || (!opens && !goes_on)) return false;
  tokens = std::move(squares);
  return true;
}

/// A run also ends where a transcript plainly starts again, on a first move that has been played.
Run longest_run(Run tokens) {
  Run longest = tokens.first(0);
  std::ptrdiff_t most = -1;
  for (std::size_t begin = 0, end = 0; begin < tokens.size(); begin = std::max(end, begin + 1)) {
    SquareSet played;
    for (end = begin; end < tokens.size(); ++end) {
      const Token& token = tokens[end];
      if (token.kind == Kind::word || token.kind == Kind::result) break;
      if (!token.is_square()) continue;
      if (played.contains(token.move.square()) && tokens[end - 1].end() < token.at &&
          is_first_move(token.move) && is_glued(tokens.subspan(end)))
        break;
      played.insert(token.move.square());
    }
    const Run run = tokens.subspan(begin, end - begin);
    if (const auto squares = std::ranges::count_if(run, &Token::is_square);
        squares > most && !run.empty())
      std::tie(longest, most) = std::pair(run, squares);
  }
  return longest;
}

/// Without what only looks like a part of the run, at either end.
Run trimmed(Run run, bool precedes_word) {
  // Dashes beside a word are no pass, and "R1" before a transcript is no slip.
  const auto is_label = [&] {
    return (run[0].kind == Kind::slip && is_glued(run.subspan(1)) && run[0].end() < run[1].at) ||
           (run[0].text.starts_with("--") && run[0].at > 0) || run[0].kind == Kind::mark ||
           (run[0].kind == Kind::number && run.size() > 1 && run[1].kind != Kind::move);
  };
  const auto is_trailer = [&](const Token& last) {
    const bool states_result =
        last.kind == Kind::aside && run.size() > 1 &&
        parse_stated_result(trim(last.text, "([{#/ }])"), {}).value_or(Result()).has_score();
    return last.kind == Kind::number || last.kind == Kind::move_number || states_result ||
           (precedes_word && last.text.starts_with("--"));
  };
  while (!run.empty() && is_label()) run = run.subspan(1);
  while (!run.empty() && is_trailer(run.back())) run = run.first(run.size() - 1);
  return run;
}

bool starts_in_lower_case(std::string_view word) {
  return !word.empty() && is_small_letter(word.front());
}

}  // namespace

MoveLine::MoveLine(std::string_view line, bool goes_on_with_numbers) {
  Tokens tokens = tokenize(line);
  is_coded = read_coded_squares(tokens, goes_on_with_numbers);
  has_words = std::ranges::count(tokens, Kind::word, &Token::kind) != 0;
  Run part = longest_run(tokens);
  part = trimmed(part, has_words && !part.empty() && &part.back() != &tokens.back());
  if (part.empty()) return;
  for (const Token& token : part) {
    if (token.is_square()) squares.push_back(token.move);
    if (token.kind == Kind::move_number && &token != part.data())
      numbers.push_back(parse_int(token.text).value_or(0));
  }
  // A number in front counts moves if others follow it, or if it has only a move or a pair.
  if (const Kind first = part[0].kind; first == Kind::number || first == Kind::move_number) {
    if (!numbers.empty() || (squares.size() <= 2 && !is_glued(part.subspan(1))))
      numbers.insert(numbers.begin(), parse_int(part[0].text).value_or(0));
    part = part.subspan(1);
  }
  run = {part.begin(), part.end()};
  if (is_coded) return;
  before = line.substr(0, run.front().at);
  after = line.substr(run.back().end());
  const std::string_view left = trim(before, " \t\"'`*");
  is_in_sentence = (starts_in_lower_case(trim(after, " \t\"'`*")) && split(after).size() > 2) ||
                   (!left.empty() && is_letter(left.back()) && contains(left, ' ') &&
                    starts_in_lower_case(left.substr(left.rfind(' ') + 1)));
}

bool MoveLine::opens_game(const Rules& rules) const {
  const auto first = std::span(squares).first(std::min<std::size_t>(squares.size(), 2));
  return !first.empty() && !replay(Position(rules), {first.begin(), first.end()}).illegal;
}

void MoveLine::add_to(LineBuilder& game, std::optional<int> line) const {
  for (const Token& token : run) {
    std::string_view text = token.text;
    if (token.kind == Kind::move) game.add_move(token.move);
    if (token.kind == Kind::slip) game.add_slip(text, line);
    if (token.kind == Kind::mark && text.front() == '$')
      game.add_glyph(parse_int(text.substr(1)).value_or(0));
    if (token.kind == Kind::mark && text.front() != '$') game.add_mark(text);
    if (token.kind != Kind::aside) continue;
    const std::string_view inside = text.substr(1, text.size() - 2);
    if (contains("([", text.front())) {
      add_variation_or_comment(inside, game);
    } else {
      game.add_comment(text.front() == '{' ? inside : trim(text, "#/ "));
    }
  }
}

std::size_t squares_in(std::string_view text) {
  if (is_ascii(text) && std::ranges::none_of(text, is_digit)) return 0;
  return std::ranges::count_if(tokenize(normalised(text)), &Token::is_square);
}

std::optional<std::size_t> length_as_moves(std::string_view text) {
  if (const std::optional<Line> moves = parse_glued_moves(text)) return moves->size();
  const MoveLine line(normalised(text));
  return line.has_words || line.squares.empty() ? std::nullopt : std::optional(line.squares.size());
}

void set_moves(Record& record, std::string_view text) {
  if (std::optional<Line> moves = parse_glued_moves(text); moves && moves->size() <= max_moves) {
    record.game.moves = std::move(*moves);
    return;
  }
  const std::string plain = normalised(text);
  std::string_view rest = plain;
  if (const auto start = take_obf(rest, record.game.start.rules())) record.game.start = *start;
  if (known_text(rest).empty()) return;
  const MoveLine line(rest);
  const auto is_word = [](const Token& token) {
    return token.kind == Kind::word || token.is_square();
  };
  if (line.run.empty() || std::ranges::any_of(tokenize(line.before), is_word))
    throw not_a_move(trim(rest));
  if (squares_in(line.after) > 0) throw not_a_move(trim(line.after));
  LineBuilder moves;
  line.add_to(moves, std::nullopt);
  std::move(moves).finish(record);
  if (const std::string_view end = trim(line.after, " \t\n.,;-#/'\"`]"); !is_digits(end))
    set_field(record, "Result", end);
}

void add_comments(Game& game, std::span<const CommentedMove> entries) {
  const auto played =
      static_cast<std::size_t>(std::ranges::count_if(game.moves, std::not_fn(&Move::is_pass)));
  std::size_t count = 0;
  for (const auto& [move, comment] : entries) {
    count = std::min(count + squares_in(move), played);
    if (known_text(comment).empty()) continue;
    if (game.annotations.size() < count) game.annotations.resize(count);
    append_comment(count == 0 ? game.comment : game.annotations[count - 1].comment, comment);
  }
}

}  // namespace outflank
