#include "outflank/records/notation.hpp"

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
  return is_one_of(move.name(), "f5 d3 c4 e6");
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

std::optional<Result> parse_result(std::string_view word) {
  if (word == "1-0") return Result{.outcome = Outcome::win};
  if (word == "0-1") return Result{.outcome = Outcome::loss};
  if (word == "1/2-1/2" || word == "½-½" || word == "0.5-0.5")
    return Result{.outcome = Outcome::draw};

  const std::size_t dash = word.find_first_of("-:");
  if (dash == std::string_view::npos) return std::nullopt;
  const auto black = parse_int(trim(word.substr(0, dash)));
  const auto white = parse_int(trim(word.substr(dash + 1)));

  if (!black || !white || *black < 0 || *white < 0 || *black > max_squares || *white > max_squares)
    return std::nullopt;
  return Result{.black_discs = black, .white_discs = white};
}

std::optional<Result> parse_score(std::string_view word) {
  const std::optional<Result> result = parse_result(word);
  if (!result || !contains(word, ':')) return result;
  const int discs = *result->black_discs + *result->white_discs;
  return word.ends_with(":0") || (discs >= 56 && (discs <= 64 || discs == max_squares))
             ? result
             : std::nullopt;
}

Ending parse_ending(std::string_view words) {
  const std::string lower = lower_case(words);
  if (contains(lower, "resign") || contains(lower, "abandon") || contains(lower, "disconnect"))
    return Ending::resignation;
  for (const std::string_view phrase :
       {"on time", "time forfeit", "timeout", "time out", "timeup", "out of time"}) {
    if (contains(lower, phrase)) return Ending::time;
  }
  if (lower == "time") return Ending::time;
  return contains(lower, "agree") ? Ending::agreement : Ending::unstated;
}

void append_move(Line& moves, Move move) {
  if (moves.size() == max_moves) throw too_long("the game", max_moves, "moves");
  moves.push_back(move);
}

Annotation* last_annotation(Game& game) {
  game.had_annotations = true;
  game.annotations.resize(game.moves.size() - std::ranges::count(game.moves, Move::pass()));
  return game.annotations.empty() ? nullptr : &game.annotations.back();
}

void add_comment(Game& game, std::string_view text) {
  Annotation* annotation = game.moves.empty() ? nullptr : last_annotation(game);
  std::string& comment = annotation != nullptr ? annotation->comment : game.comment;
  for (const std::string_view word : split(text))
    comment.append(comment.empty() ? "" : " ").append(word);
  if (comment.size() > max_record_bytes) throw too_long("the comment");
}

void ColouredMoves::add(Side side, Move move) {
  if (side != due_) append_move(moves_, Move::pass());
  append_move(moves_, move);
  due_ = opposite(side);
}

std::string known_text(std::string_view text) {
  text = trim(text);
  return text == "-" || text.find_first_not_of("?.") == std::string_view::npos ? ""
                                                                               : std::string(text);
}

}  // namespace outflank
