#include "outflank/records/free_text/passages.hpp"

#include <deque>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/free_text/caption.hpp"
#include "outflank/records/free_text/drawn_board.hpp"
#include "outflank/records/free_text/numbered_squares.hpp"
#include "outflank/records/free_text/table.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

/// After a position may come answers, such as "G8:+18;", "g8 (18)" or "best g8". A game that starts
/// on a square which the position has filled is none.
bool lists_answers(const MoveRun& run, std::string_view line, const Position& position) {
  const auto first = std::ranges::find_if(run.tokens, &Token::is_square);
  if (first == run.tokens.end() || !position.empties().contains(first->move.square())) return false;
  const std::string_view value = trim(line.substr(first->end()), " \t:=(,+-");
  const bool is_pointed_at =
      line.substr(0, run.begin).find_first_of(">|") != std::string_view::npos;
  return run.follows_word || is_pointed_at ||
         (!run.number && !value.empty() && is_digit(value.front()));
}

bool is_comment(std::string_view line, Syntax syntax) {
  return line.starts_with('%') || line.starts_with("//") ||
         (line.starts_with(';') && syntax != Syntax::pgn) ||
         (line.starts_with('#') && !is_digits(line.substr(1, 1)));
}

/// The caption before or after the moves of a line.
std::vector<Tag> caption_beside_moves(std::string_view text) {
  if (std::ranges::none_of(text,
                           [](char c) { return is_letter(c) || c == '(' || (c & 0x80) != 0; }))
    return {};
  const std::size_t last_word =
      trim(text).ends_with(':') ? text.find_last_of(" \t,;", text.rfind(':')) + 1 : text.size();
  if (names_the_moves(text.substr(last_word)) || parse_side(field_named(text.substr(last_word))))
    text = text.substr(0, last_word);
  return caption_in(trim(text, " \t,;"));
}

/// Each `take` function takes some of the text ahead, and adds the passages that it holds.
class Scanner {
public:
  Scanner(TextStream& text, const ReadContext& context)
      : text_(text), context_(context), tables_(context) {}

  std::optional<Passage> next() {
    while (found_.empty() && !text_.ahead().empty()) {
      line_ = text_.line();
      const std::uint64_t before = text_.consumed();
      Record failed = begin_record(line_, context_.rules);
      read_into(failed, [&](Game& /*game*/) { take(); });
      if (failed.fault && text_.consumed() == before) text_.skip_line();
      if (failed.fault) add_record(std::move(failed));
    }
    if (found_.empty()) return std::nullopt;
    Passage first = std::move(found_.front());
    found_.pop_front();
    return first;
  }

private:
  using Kind = Passage::Kind;

  Passage& add(Kind kind) {
    if (kind == Kind::tag) runs_ = {Syntax::pgn};
    if (kind != Kind::caption) board_.reset();
    if (kind != Kind::caption && kind != Kind::tag) to_move_.reset();
    return found_.emplace_back(Passage{.kind = kind,
                                       .line = line_,
                                       .is_pgn = runs_.syntax == Syntax::pgn,
                                       .follows_blank = std::exchange(follows_blank_, false),
                                       .follows_text = std::exchange(follows_text_, false)});
  }
  void add_record(Record record) {
    runs_ = {};
    add(Kind::record).record = std::move(record);
  }
  void add_board(Record record) {
    add_record(std::move(record));
    Passage& added = found_.back();
    if (added.record->fault || !added.record->game.moves.empty()) return;
    added.kind = Kind::board;
    board_ = added.record->game.start;
  }
  void tell(std::string_view text, std::string_view what) const {
    context_.tell({line_, fmt::format("{} {}", in_quotes(trim(text)), what)});
  }

  void take() {
    std::string_view ahead = text_.ahead();
    ahead.remove_prefix(std::min(ahead.find_first_not_of(" \t"), ahead.size()));
    if (ahead.empty() || ahead.front() == '\n') {
      follows_blank_ |= text_.is_at_line_start();
      text_.skip_to(ahead.substr(ahead.empty() ? 0 : 1));
    } else if (starts_tag(ahead)) {
      add(Kind::tag).fields = {take_tag(ahead)};
      if (text_.ahead().size() - ahead.size() > max_record_bytes) throw too_long("the line");
      text_.skip_to(ahead);
    } else if (starts_property_list(ahead)) {
      Record record = begin_record(line_, context_.rules);
      take_property_list(ahead, record);
      text_.skip_to(ahead);
      if (ahead.empty() && record.fault && !text_.ahead().empty()) skip_overlong_game("(;");
      add_record(std::move(record));
    } else if (std::optional<Record> row;
               text_.is_at_line_start() && tables_.take_row(text_, row)) {
      if (row) add_record(std::move(*row));
    } else if (is_label_of_text(ahead.substr(0, ByteStream::head_bytes))) {
      add_prose(text_.take_line());
    } else if (is_comment(ahead, runs_.syntax)) {
      take_comment();
    } else {
      take_line(ahead);
    }
  }

  /// A note may speak of moves, and a player may be called A1. But "Black: f5" is a move if another
  /// stands above or below, and a transcript may follow a label.
  bool is_label_of_text(std::string_view lines) const {
    constexpr std::size_t most_squares_in_label = 4;
    const std::optional<Tag> label = field_in(outflank::take_line(lines));
    if (!label) return false;
    if (field_named(label->name) == "comment") return true;
    const Line moves = moves_among(label->value);
    const std::optional<Tag> next = field_in(outflank::take_line(lines));
    const bool opens_game =
        next && !moves.empty() && is_first_move(moves[0]) && parse_move(trim(next->value));
    if (moves.size() == 1 && (runs_.follows_short_run || opens_game)) return false;
    return moves.size() <= most_squares_in_label && !find_board(label->value);
  }

  /// A heading of Markdown looks the same, so a comment may be a caption.
  void take_comment() {
    const std::string text(trim(normalised(text_.take_line()), "%/#; \t"));
    std::vector<Tag> fields = caption_in(text);
    // Moves with values, as Zebra's test files list them, are plainly no game.
    const bool has_values = std::ranges::any_of(split(text), [](std::string_view word) {
      return contains("+-", word[0]) && parse_int(word);
    });
    if (!has_field(fields, "comment") && !has_values &&
        (moves_among(text).size() > 1 || find_board(text)))
      tell(text, "is a comment, and was not played");
    if (!fields.empty()) add(Kind::caption).fields = std::move(fields);
  }

  void take_line(std::string_view ahead) {
    if (runs_.syntax != Syntax::pgn && (!contains("({", ahead.front()) || follows_blank_)) {
      const std::string_view number = ahead.substr(0, ahead.find_first_not_of("0123456789") + 1);
      runs_.syntax = number.size() > 1 && number.ends_with('.') ? Syntax::numbered : Syntax::plain;
    }
    const std::string_view view = logical_line(ahead, runs_.syntax);
    if (view.size() >= max_record_bytes && contains(view, '\n')) {
      skip_overlong_game("\n[");
      throw too_long("a comment or variation that is not closed");
    }
    if (view.size() >= max_record_bytes) throw too_long("the line");
    const std::string line = normalised(view);
    // A board in a comment on a move is part of that comment.
    const std::string before_comment = line.substr(0, line.find('{'));
    const bool has_move_comment =
        before_comment.size() < line.size() &&
        (runs_.syntax == Syntax::pgn || !moves_among(before_comment).empty());
    if (const std::string& bare = has_move_comment ? before_comment : line;
        find_board(bare) || looks_like_fen(bare)) {
      text_.skip_to(view.substr(view.size()));
      return add_written_board(line);
    }
    RunContext after = runs_;
    std::vector<MoveRun> runs = find_runs(line, after);
    const bool has_squares = !after.a1 && std::ranges::any_of(runs, &MoveRun::is_played);
    if (!has_squares && (take_drawing() || tables_.take_headings(text_))) return;
    text_.skip_to(view.substr(view.size()));
    if (after.a1.value_or(wthor_a1) != wthor_a1 && after.a1 != runs_.a1)
      context_.tell(
          {line_, fmt::format("the numbers were read as squares from {} to {}, row by row from a1",
                              *after.a1, *after.a1 + 63)});
    runs_ = after;
    if (!add_runs(std::move(runs), line)) add_prose(line);
  }

  /// Passes over the text up to `next`, with which another game starts.
  void skip_overlong_game(std::string_view next) {
    for (std::string_view ahead; !(ahead = text_.ahead()).empty() && !ahead.starts_with(next);)
      text_.skip(ahead.substr(0, std::min(ahead.find(next), max_record_bytes - next.size())));
    context_.tell({line_, fmt::format("the text from here to line {} was not read", text_.line())});
  }

  /// The side to move may stand above a board, or below it.
  std::optional<Side> take_side_to_move(bool allows_blank_line) {
    std::string_view rest = text_.ahead(ByteStream::head_bytes);
    if (allows_blank_line) rest = trim(rest);
    const std::string_view line = outflank::take_line(rest);
    const auto side =
        to_move_ || !moves_among(line).empty() ? std::nullopt : parse_side_to_move(line);
    if (side) text_.skip_to(line.substr(line.size()));
    return side ? side : to_move_;
  }

  bool take_drawing() {
    std::string_view rest = text_.ahead();
    std::optional<DrawnBoard> board = DrawnBoard::take(rest, context_.rules.size);
    if (!board) return false;
    text_.skip_to(rest);
    if (!board->to_move) board->to_move = take_side_to_move(!board->has_numbers());
    Record record = begin_record(line_, context_.rules);
    read_into(record, [&](Game& /*game*/) { board->read_into(record); });
    add_board(std::move(record));
    found_.back().is_drawn = true;
    return true;
  }

  void add_written_board(std::string_view line) {
    Record record = begin_record(line_, context_.rules);
    std::optional<WrittenBoard> board = find_board(line);
    read_into(record, [&](Game& game) {
      if (board && !board->side)
        board->side = trim(board->after, " \t;\"").empty() ? take_side_to_move(true)
                                                           : parse_side_to_move(line);
      game.start = board ? board->position(context_.rules)
                         : parse_fen(line, FenDialect::unknown, context_.rules);
    });
    if (board && !moves_among(board->before).empty())
      tell(board->before, "stands before a board, and was not played");
    const std::string_view after = board && !record.fault ? trim(board->after, " \t;") : "";
    std::vector<MoveRun> runs = find_runs(after, runs_ = {});
    if (is_comment(after, Syntax::plain) ||
        (!runs.empty() && lists_answers(runs[0], after, record.game.start))) {
      record.game.comment = after;
      runs.clear();
    }
    if (find_board(after)) tell(after, "is a second board in the line, and was not read");
    add_board(std::move(record));
    add_runs(std::move(runs), after);
  }

  /// Returns false if none is played.
  bool add_runs(std::vector<MoveRun> runs, std::string_view line) {
    std::optional<std::size_t> read_to;
    for (MoveRun& run : runs) {
      // So are all moves below a line such as "Solution", short of a game.
      const bool is_answer =
          board_ && (lists_answers(run, line, *board_) ||
                     (follows_text_ && run.end > 0 && replay(Position(), run.moves).length() < 3));
      if (!run.is_played || is_answer) {
        // One square is mere prose, unless it may have been the next move.
        if (run.moves.size() > 1 || read_to || !run.follows_word)
          tell(line.substr(run.begin), is_answer ? "was taken for answers, and not played"
                                                 : "was taken for prose, and not played");
        continue;
      }
      follows_text_ |= run.follows_word && !run.has_move_numbers;
      Passage& passage = add(Kind::moves);
      if (!passage.is_pgn && run.begin > read_to.value_or(0))
        add_caption_beside(line.substr(0, run.begin).substr(read_to.value_or(0)), passage);
      read_to = std::max(run.end, read_to.value_or(0));
      if (run.ends_with_result()) runs_.syntax = Syntax::plain;
      passage.run = std::move(run);
    }
    if (!read_to) return false;
    if (Passage& last = found_.back(); !last.is_pgn && last.run.end > 0)
      add_caption_beside(line.substr(*read_to), last);
    return true;
  }

  void add_caption_beside(std::string_view text, Passage& moves) const {
    std::vector<Tag> fields = caption_beside_moves(text);
    if (!has_field(fields, "result") &&
        std::ranges::any_of(text, [](char c) { return is_letter(c); }) && has_disc_counts(text))
      tell(text, "may hold a score, which was not checked");
    std::ranges::move(fields, std::back_inserter(moves.fields));
  }

  void add_prose(std::string_view line) {
    constexpr int many_numbers = 16;
    std::vector<Tag> fields = caption_in(line);
    if (const auto side = parse_side_to_move(line); side && fields.empty()) to_move_ = side;
    if (has_field(fields, "comment") && moves_among(line).size() > many_numbers &&
        !contains(line, "As written:"))
      tell(line, "is a note, and was not played");
    if (!has_field(fields, "result") && !field_in(line) && has_disc_counts(line))
      tell(line, "may hold a score, which was not checked");
    if (std::ranges::count_if(split(line, " \t,;"), is_digits) >= many_numbers)
      tell(line, "has numbers that were not understood as moves");
    follows_text_ |= fields.empty() && !names_the_moves(line) && !parse_side_to_move(line);
    if (!fields.empty()) add(Kind::caption).fields = std::move(fields);
  }

  TextStream& text_;
  const ReadContext& context_;
  TableReader tables_;
  std::deque<Passage> found_;
  RunContext runs_;
  std::optional<Position> board_;  ///< If no moves have come since it.
  std::optional<Side> to_move_;    ///< For the next board.
  int line_ = 0;
  bool follows_blank_ = false;
  bool follows_text_ = false;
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
