#include "outflank/records/typed/passages.hpp"

#include <algorithm>
#include <deque>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/typed/caption.hpp"
#include "outflank/records/typed/drawn_board.hpp"
#include "outflank/records/typed/players.hpp"

namespace outflank {
namespace {

bool is_comment(std::string_view line) {
  return line.starts_with('%') || line.starts_with("//") || line.starts_with(';') ||
         (line.starts_with('#') && !is_digits(line.substr(1, 1)));
}

bool is_mail_header(std::string_view line) {
  return contains(line, ':') &&
         is_one_of(lower_case(trim(line.substr(0, line.find(':')), "> ")), "from to cc subject");
}

/// The last part of `before`, if that is a label for the moves after it, as "Moves:" or "Black:"
/// is.
std::string_view label_of_moves(std::string_view before) {
  before = trim(before, " \t*");
  const std::string_view word = before.substr(before.find_last_of("\t,;") + 1);
  return word.ends_with(':') && (names_the_moves(word) || parse_side(field_named(word))) ? word
                                                                                         : "";
}

/// The caption beside the moves of a line. A score in it is theirs, even if it is not understood.
void add_caption_beside(std::string_view text, std::vector<Tag>& fields) {
  text = trim(text, " \t,;#/{}");
  if (text.empty()) return;
  std::vector<Tag> found = caption_in(text);
  if (!has_field(found, "result") && !has_field(found, "unreadresult") &&
      (has_disc_counts(text) || tells_of_player(text)))
    found.push_back({"Result", std::string(text)});
  fields.insert(fields.end(), found.begin(), found.end());
}

/// Each `take` function takes some of the text ahead, and adds the passages that it holds.
class Scanner {
public:
  Scanner(TextStream& text, const ReadContext& context) : text_(text), context_(context) {}

  std::optional<Passage> next() {
    while (found_.empty() && !text_.ahead().empty()) {
      line_ = text_.line();
      Record failed = begin_record(line_, context_.rules);
      read_into(failed, [&] { take(); });
      if (failed.fault && text_.line() == line_) text_.skip_line();
      if (failed.fault) add(Kind::record).record = std::move(failed);
    }
    if (found_.empty()) return std::nullopt;
    Passage first = std::move(found_.front());
    found_.pop_front();
    return first;
  }

private:
  using Kind = Passage::Kind;

  /// What the last line of moves was like.
  struct Above {
    std::optional<int> number;  ///< Its last move number.
    bool is_short = false;      ///< It had a move or two, and no other text has come since.
    bool is_coded = false;
    bool is_board = false;  ///< It was a position, with no moves yet.
  };

  Passage& add(Kind kind) {
    if (kind != Kind::caption) std::tie(above_, to_move_) = std::pair(Above(), std::nullopt);
    has_players_above_ &= kind == Kind::caption && !follows_blank_;
    return found_.emplace_back(Passage{.kind = kind,
                                       .line = line_,
                                       .follows_blank = std::exchange(follows_blank_, false),
                                       .follows_prose = std::exchange(follows_prose_, false)});
  }

  void add_caption(std::vector<Tag> fields) {
    if (fields.empty()) return;
    const bool has_players = has_field(fields, "black") || has_field(fields, "white");
    add(Kind::caption).fields = std::move(fields);
    has_players_above_ |= has_players;
  }

  /// As `caption_in`, for the line that has just been taken. Two names with only a dash between
  /// them are the players if a game starts in the next line.
  std::vector<Tag> caption_ahead(std::string_view line) {
    std::vector<Tag> fields = caption_in(line);
    if (!fields.empty() || (has_players_above_ && !follows_blank_)) return fields;
    fields = players_across_dash(line);
    if (fields.empty()) return {};
    const std::string_view below = text_.ahead(ByteStream::head_bytes);
    const std::string next = normalised(first_line(after_spaces(below)));
    if (!MoveLine(next).opens_game(context_.rules)) return {};
    if (!trim(first_line(below)).empty()) return fields;
    tell(line, "may name the players; if it does, write \"vs\" between them");
    return {};
  }

  void add_board(Record record) {
    const bool is_position = !record.fault && record.game.moves.empty();
    add(is_position ? Kind::board : Kind::record).record = std::move(record);
    above_.is_board = is_position;
  }

  void tell(std::string_view text, std::string_view what) const {
    context_.tell({line_, fmt::format("{} {}", in_quotes(trim(text)), what)});
  }

  void take() {
    const std::string_view view = logical_line(text_.ahead());
    if (view.size() > max_record_bytes) throw too_long("the line");
    const std::string written(unwrapped(view));
    const std::string whole = normalised(written);
    const std::string_view line = trim(whole);
    for (const char* format : {"pgn", "ggf", "sgf"}) {
      if (!line.empty() && find_format(format)->recognises(line))
        throw ReadError(fmt::format(
            "this looks like {} among typed text; put each format in a file of its own", format));
    }
    const MoveLine moves(line, above_.is_coded && !follows_blank_);
    const bool is_text = is_comment(line) || is_label_of_text(line, moves);
    const bool has_board =
        !is_text && (find_board(line.substr(0, line.find('{'))) || looks_like_fen(line));
    const bool has_squares = !moves.is_coded && !moves.has_words && moves.squares.size() > 2;
    if (!is_text && !has_board && !has_squares && take_drawing()) return;
    text_.skip(text_.ahead().substr(0, view.size() + 1));
    // The date among the headers of a mail is when that was sent.
    const bool is_mails_date = lower_case(line.substr(0, 5)) == "date:" && follows_mail_header_;
    follows_mail_header_ = is_mail_header(line);
    if (is_mails_date) return;
    if (line.empty()) {
      follows_blank_ = true;
    } else if (has_board) {
      add_written_board(line);
    } else if (is_text) {
      // What a user says of a game is kept letter for letter.
      const std::optional<Tag> label = field_in(trim(written));
      add_text(label && field_named(label->name) == "comment" ? trim(written) : line);
    } else if (is_played(moves)) {
      add_moves(moves);
    } else {
      add_prose(line, moves);
    }
  }

  /// A note may speak of moves, and a player may be called A1. But "Black: f5" is a move if another
  /// stands above or below, and a whole game may follow a label.
  bool is_label_of_text(std::string_view line, const MoveLine& moves) {
    const std::optional<Tag> label = field_in(line);
    if (!label || field_named(label->name) == "comment") return label.has_value();
    if (moves.squares.size() >= squares_of_a_game || names_the_moves(label_of_moves(moves.before)))
      return false;
    std::string_view below = text_.ahead(ByteStream::head_bytes);
    take_line(below);
    const std::optional<Tag> next = field_in(first_line(below));
    return !parse_move(trim(label->value)) ||
           !(above_.is_short ||
             (next && moves.opens_game(context_.rules) && parse_move(trim(next->value))));
  }

  /// The rules of outflank-formats(5) for which moves are played.
  bool is_played(const MoveLine& moves) const {
    if (moves.squares.empty()) {
      // Several slips are a game in some other notation. One, or an aside, belongs to moves above.
      const auto slips = std::ranges::count(moves.run, Token::Kind::slip, &Token::kind);
      return !moves.has_words && (slips > 3 || (slips > 0 && above_.is_short) ||
                                  (!moves.run.empty() && above_.number && !follows_blank_));
    }
    const bool opens = moves.opens_game(context_.rules);
    if (above_.is_board && follows_prose_ && !opens) return false;  // Answers, as below "Solution".
    if (!moves.numbers.empty()) {
      const int first = moves.numbers.front();
      const bool counts_on =
          above_.number && first >= *above_.number && first <= *above_.number + 1;
      const bool is_apart = follows_prose_ || follows_blank_;
      if (counts_on || (first <= 1 && opens))
        return !moves.has_words || trim(moves.before, "0123456789.) \t").empty() ||
               moves.squares.size() > 2;
      return !moves.has_words && (first <= 1 || !is_apart || above_.is_board);
    }
    const std::string before = lower_case(trim(moves.before, " \t*-#"));
    const bool is_announced = !label_of_moves(moves.before).empty() ||
                              (before.starts_with("game") && before.ends_with(':')) ||
                              names_a_game(caption_in(moves.before));
    if (!moves.has_words || (is_announced && !moves.is_in_sentence)) return true;
    return opens && moves.squares.size() >= (moves.is_in_sentence ? squares_of_a_game : 2);
  }

  void add_moves(const MoveLine& moves) {
    const std::size_t later = squares_in(moves.after);
    if (later > 2 || squares_in(moves.before) > 2)
      throw ReadError(
          fmt::format("line {}: the moves are interrupted at {}; put remarks in brackets, and each "
                      "game on a line of its own",
                      line_, in_quotes(trim(later > 2 ? moves.after : moves.before))));
    if (later > 0) tell(moves.after, "was taken for a remark, and not played");
    const std::optional<int> number =
        moves.numbers.empty() ? std::nullopt : std::optional(moves.numbers.back());
    // A wrapped line of numbered moves may have no number of its own.
    const Above above = {
        number || follows_blank_ || moves.squares.size() > 2 ? number : above_.number,
        moves.squares.size() <= 2, moves.is_coded};
    Passage& passage = add(Kind::moves);
    above_ = above;
    const std::string_view before = trim(moves.before, " \t*");
    passage.has_label =
        moves.numbers.empty() && before.ends_with(':') && !parse_side(field_named(before));
    if (moves.numbers.empty())
      add_caption_beside(before.substr(0, before.size() - label_of_moves(before).size()),
                         passage.fields);
    add_caption_beside(moves.after, passage.fields);
    passage.moves = moves;
  }

  /// The side to move may stand above a board, or below it.
  std::optional<Side> take_side_to_move(bool allows_blank_line) {
    std::string_view rest = text_.ahead(ByteStream::head_bytes);
    const std::string_view line = first_line(allows_blank_line ? after_spaces(rest) : rest);
    const auto side = to_move_ || squares_in(line) > 0 ? std::nullopt : parse_side_to_move(line);
    if (side) text_.skip_to(line.substr(line.size()));
    if (side) text_.skip_line();
    return side ? side : to_move_;
  }

  bool take_drawing() {
    std::string_view rest = text_.ahead();
    std::optional<DrawnBoard> board = DrawnBoard::take(rest, context_.rules.size);
    if (!board) return false;
    text_.skip_to(rest);
    if (!board->to_move) board->to_move = take_side_to_move(!board->has_numbers());
    Record record = begin_record(line_, context_.rules);
    read_into(record, [&] { board->read_into(record); });
    add_board(std::move(record));
    found_.back().is_drawn = true;
    return true;
  }

  /// Bare moves after a board are played from it. Anything else there, such as the answers to a
  /// problem, is its comment.
  void add_written_board(std::string_view line) {
    Record record = begin_record(line_, context_.rules);
    std::optional<WrittenBoard> board = find_board(line);
    if (board && !board->side)
      board->side =
          trim(board->after, " \t;\"").empty() ? take_side_to_move(true) : parse_side_to_move(line);
    record.game.start = board ? board->position(context_.rules)
                              : parse_fen(line, FenDialect::unknown, context_.rules);
    if (board && squares_in(board->before) > 0)
      tell(board->before, "stands before a board, and was not played");
    const std::string_view after = board ? trim(board->after, " \t;") : "";
    if (find_board(after)) tell(after, "is a second board in the line, and was not read");
    const MoveLine moves(after);
    const auto is_value = [](const Token& token) {
      return token.kind == Token::Kind::number ||
             (token.kind == Token::Kind::aside && parse_int(trim(token.text, "()")));
    };
    const bool has_values = moves.squares.size() < squares_of_a_game &&
                            (after.find_first_of(":+") != std::string_view::npos ||
                             std::ranges::any_of(tokenize(after), is_value));
    const bool is_played = !moves.squares.empty() && !moves.has_words && !has_values &&
                           !is_comment(after) &&
                           moves.before.find_first_of(">|") == std::string::npos;
    if (!is_played) record.game.comment = after;
    add_board(std::move(record));
    if (is_played) add_moves(moves);
  }

  /// A label or a comment. A heading of Markdown looks like a comment, so that may be a caption
  /// too.
  void add_text(std::string_view line) {
    const std::string_view text = is_comment(line) ? trim(line, "%/#; \t") : line;
    // The note of a repair stays with its game, and is known to quote the moves.
    const bool is_repair = contains(text, "As written: ");
    std::vector<Tag> fields = is_repair && !field_in(text)
                                  ? std::vector<Tag>{{"Comment", std::string(text)}}
                                  : caption_ahead(text);
    // Moves with values, as Zebra's test files list them, are plainly no game.
    const bool has_values = std::ranges::any_of(split(text), [](std::string_view word) {
      return contains("+-", word[0]) && parse_int(word);
    });
    if (!has_values && !is_repair && (squares_in(text) > 1 || find_board(text)))
      tell(text, "is a comment, and was not played");
    add_caption(std::move(fields));
  }

  void add_prose(std::string_view line, const MoveLine& moves) {
    if (2 * moves.squares.size() >= squares_of_a_game && squares_in(line) >= squares_of_a_game)
      throw ReadError(
          fmt::format("{} may be a game or a variation; put a game on a line of its own, and a "
                      "variation in brackets",
                      in_quotes(line)));
    if (std::cmp_greater_equal(std::ranges::count_if(split(line, " \t,;[]"), is_digits),
                               squares_of_a_game))
      throw ReadError(
          "numbers are squares only in WTHOR's coding, where f5 is 56; if these count from 0 to 63 "
          "or from 1 to 64, write them as f5d6");
    std::vector<Tag> fields = caption_ahead(line);
    if (squares_in(trim(line, "(){}")) > 1 || (!moves.squares.empty() && !moves.numbers.empty()))
      tell(line, "was taken for prose, and not played");
    // Only the reader can tell whether this touches a game, and so is its result.
    if (fields.empty() && (has_disc_counts(line) || tells_of_player(line)))
      fields = {{std::string(score_in_prose), std::string(line)}};
    if (fields.empty() && colour_told_in(line)) fields = {{"Comment", std::string(line)}};
    const std::optional<Side> side = fields.empty() ? parse_side_to_move(line) : std::nullopt;
    if (side) to_move_ = side;
    above_.is_short = false;
    follows_prose_ |= fields.empty() && !names_the_moves(line) && !side;
    add_caption(std::move(fields));
  }

  TextStream& text_;
  const ReadContext& context_;
  std::deque<Passage> found_;
  Above above_;
  std::optional<Side> to_move_;  ///< For the next board.
  int line_ = 0;
  bool follows_blank_ = false;
  bool follows_prose_ = false;
  bool follows_mail_header_ = false;
  bool has_players_above_ = false;  ///< In the captions since the last blank line or game.
};

}  // namespace

Generator<Passage> passages_of(TextStream& text, const ReadContext& context) {
  Scanner scanner(text, context);
  for (bool has_failed = false; !has_failed;) {
    std::optional<Passage> passage;
    try {
      passage = scanner.next();
    } catch (const ReadError& error) {  // The games before it are still to be finished.
      passage = {.kind = Passage::Kind::record, .record = Record{.fault = error.what()}};
      has_failed = true;
    }
    if (!passage) break;
    co_yield std::move(*passage);
  }
}

}  // namespace outflank
