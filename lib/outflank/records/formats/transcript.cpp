// Plain text: transcripts as people type them, one or many, and positions one to a line.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "outflank/records/fen.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/caption_sorter.hpp"
#include "outflank/records/move_text.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Fewer legal moves than this from the start may be so by chance.
constexpr int fewest_moves_of_game = 3;
/// Written passes, and moves that were written twice.
constexpr int most_extra_moves = 4;

/// A game whose moves may go on in the next line.
struct OpenGame {
  Record record;
  std::size_t last_line_moves = 0;
  bool is_numeric = false;
  bool is_adjacent = true;  ///< No blank line or prose has come since its last line.

  Record closed(const Caption& caption) {
    caption.fill(record.game);
    return std::move(record);
  }
};

SquareSet squares_of(const Line& moves) {
  SquareSet squares;
  for (const Move move : moves) {
    if (!move.is_pass()) squares.insert(move.square());
  }
  return squares;
}

/// After a slip, what follows is illegal whether it goes on with the game or not. But it fills
/// other squares than the game did, where a new game would start on the same ones.
bool fills_the_rest(const Game& game, const MoveText& next, int squares, int reused) {
  constexpr std::size_t telling_length = 8;
  const bool has_room =
      std::ssize(game.moves) + squares <= game.start.empty_count() + most_extra_moves;
  const bool is_under_way = next.first_number > 1 || game.moves.size() >= telling_length;
  return is_under_way && has_room && !next.has_prose && squares >= fewest_moves_of_game &&
         reused <= 1;
}

/// Nothing marks the end of a transcript, so the rules of the game have to tell a wrapped line from
/// a new game. Where they cannot, because something is illegal, the look of the lines decides.
bool continues(const OpenGame& open, const MoveText& next, const Position& usual_start) {
  const Game& game = open.record.game;
  const SquareSet squares = squares_of(next.moves);
  const int reused = (squares & squares_of(game.moves)).size();
  const bool starts_over = reused >= fewest_moves_of_game && 2 * reused > squares.size();
  if (game.result.has_score() || starts_over) return false;

  // A number in front counts moves if the line has few of them, or more numbers; otherwise games.
  if (next.first_number && !game.moves.empty() && squares.size() < fewest_moves_of_game)
    return *next.first_number > 1;
  if (next.first_number > 1 && next.has_later_numbers && reused <= 1) return true;

  const Replay so_far = replay(game);
  const int as_new = replay(usual_start, next.moves).length();
  const Replay sequel =
      replay(so_far.end(), so_far.illegal || open.record.fault ? Line() : next.moves);
  if (sequel.length() > as_new || (sequel.length() > 0 && sequel.end().is_over())) return true;
  if (as_new == 0 && fills_the_rest(game, next, squares.size(), reused)) return true;

  // A move or two may be a game that was soon given up, unless all lines are that short.
  const bool is_short_game = as_new == squares.size() && open.last_line_moves > 2;
  if (as_new >= fewest_moves_of_game || (as_new > 0 && (reused > 0 || is_short_game))) return false;
  return open.is_adjacent && (game.moves.empty() || next.moves.size() <= open.last_line_moves + 2);
}

void add(OpenGame& open, const MoveText& text, int line) {
  // Nothing can continue a line that could not be read at all.
  open.is_adjacent = !open.record.fault || !text.moves.empty() || text.stray_word;
  if (!open.record.fault) {
    read_into(open.record, [&](Game& game) {
      for (const Move move : text.moves) append_move(game, move);
      if (!text.stray_word) return;
      throw ReadError(fmt::format("line {}: {} is not a move", line, in_quotes(*text.stray_word)));
    });
  }
  open.record.game.result = text.result;
  open.last_line_moves =
      std::max<std::size_t>(text.moves.size(), text.stray_word ? text.stray_word->size() / 2 : 0);
  open.is_numeric = text.is_numeric;
}

/// A line with no moves may still give the game's result, but only if it is clearly about that: a
/// time of day looks just the same.
void add_remark(OpenGame& open, const MoveText& text, std::string_view line) {
  Result& result = open.record.game.result;
  const std::string lower = lower_case(line);
  const bool is_about_result = !text.has_prose || contains(lower, "result") ||
                               contains(lower, "score") || contains(lower, " wins") ||
                               contains(lower, "(b)");
  if (!result.has_score() && text.result.has_score() && is_about_result &&
      !open.record.game.moves.empty()) {
    result = {
        text.result.black_discs, text.result.white_discs, {}, text.result.outcome, result.ending};
  }
  if (open.is_adjacent && result.ending == Ending::unstated) result.ending = text.result.ending;
}

/// After a position may come answers, such as "G8:+18;" or "g8 18". They were not played.
bool lists_answers(std::string_view rest) {
  const auto words = split(rest, " \t;");
  if (words.empty()) return false;
  if (contains("%#", words[0][0])) return true;
  const std::size_t colon = words[0].find(':');
  if (colon != std::string_view::npos) return parse_decimal(words[0].substr(colon + 1)).has_value();
  return words.size() <= 2 && parse_int(words.back());
}

/// Mail programs wrap a long word anywhere, even between a square's letter and its digit.
std::string read_unwrapped_line(TextStream& text) {
  std::string line = fold_to_ascii(text.read_line().value_or(""));
  while (line.size() >= 20 && line.size() < max_record_bytes && is_letter(line.back()) &&
         is_digit(line[line.size() - 2]) && text.peek() != TextStream::end &&
         is_digit(static_cast<char>(text.peek())) &&
         parse_glued_moves(std::string_view(line).substr(line.size() - 7, 6))) {
    line += fold_to_ascii(text.read_line().value_or(""));
  }
  return line;
}

bool is_text(std::string_view sample) {
  return !contains(sample.substr(0, ByteStream::head_bytes), '\0');
}

Records read_transcripts(TextStream& text, const ReadContext& context) {
  const Position usual_start(context.rules);
  std::optional<OpenGame> open;
  CaptionSorter captions;
  while (text.peek() != TextStream::end) {
    const int number = text.line();
    OpenGame fresh{begin_record(number, context.rules)};
    std::string line;
    std::string_view rest;
    bool has_board = false;
    read_into(fresh.record, [&](Game& game) {
      rest = line = read_unwrapped_line(text);
      const auto board = looks_like_fen(line) ? parse_fen(std::exchange(rest, {}),
                                                          FenDialect::unknown, context.rules)
                                              : take_obf(rest, context.rules);
      has_board = board.has_value();
      game.start = board.value_or(usual_start);
    });
    const bool is_comment = trim(rest).starts_with('%') || trim(rest).starts_with("# ");
    if (fresh.record.fault || is_comment || (has_board && lists_answers(rest))) rest = {};

    const MoveText found = scan_moves(rest, open && open->is_numeric && open->is_adjacent);
    const bool stands_alone = has_board || fresh.record.fault;
    const bool is_lone_slip =
        found.stray_word && found.moves.empty() && found.stray_word->size() <= 3;
    if (!stands_alone && found.moves.empty() &&
        (!found.stray_word || (is_lone_slip && !(open && open->is_adjacent)))) {
      const bool is_caption = captions.add_prose(rest);
      if (open && !is_caption) add_remark(*open, found, rest);
      if (open) open->is_adjacent = false;
      continue;
    }
    if (!stands_alone && open && !captions.has_break() &&
        (is_lone_slip || continues(*open, found, usual_start))) {
      captions.continue_game();
    } else {
      const Caption caption = captions.start_game();
      if (open) co_yield open->closed(caption);
      open = std::move(fresh);
    }
    add(*open, found, number);
  }
  if (open) co_yield open->closed(captions.finish());
}

class TranscriptWriter final : public Writer {
  std::string write(const Game& game, Omissions& omissions) override {
    omit_fields_except(game, {"Position"}, omissions);
    const std::string moves = transcript(game.moves);
    if (game.has_usual_start() && !moves.empty()) return moves + '\n';
    return to_obf(game.start) + (moves.empty() ? "" : " ") + moves + '\n';
  }
  std::string note(const std::string& line) override { return "% " + line + '\n'; }
};

}  // namespace

extern const Format transcript_format = {
    .name = "transcript",
    .recognises = is_text,
    .read_text = read_transcripts,
    .make_writer = []() -> std::unique_ptr<Writer> { return std::make_unique<TranscriptWriter>(); },
    .extensions = ".txt .obf"};
extern const Format obf_format = {
    .name = "obf", .recognises = is_text, .read_text = read_transcripts};

}  // namespace outflank
