// Boards drawn in text: score sheets, with each move's number in its square, and diagrams.

#include <fmt/core.h>

#include <utility>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/drawn_board.hpp"
#include "outflank/records/move_text.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Fewer rows than this may be a ruled line or a few numbers, rather than a damaged board.
constexpr int fewest_rows_of_board = 3;

/// One drawing, with the lines above it and those directly below it.
class Sheet {
public:
  Sheet(int line, Rules rules) : record_(begin_record(line, rules)), board_(rules.size) {}

  /// Takes in `line`, and returns true, unless it belongs to the next sheet.
  bool add(const std::string& line, int number) {
    const std::string plain = fold_to_ascii(line);
    if (board_.is_complete()) return add_below(line, plain);
    if (board_.add(plain)) return true;
    if (board_.rows() >= fewest_rows_of_board) {
      fail(fmt::format("line {}: row {} of the board does not have {} squares", number,
                       board_.rows() + 1, board_.size()));
      return false;
    }
    board_ = DrawnBoard(record_.game.start.rules().size);
    if (!add_caption(line) && scan_moves(plain).moves.size() > 2) {
      fail(fmt::format(
          "line {}: a transcript among drawn boards is not read; give it a file of its own",
          number));
    }
    return true;
  }

  /// Nothing, if there was only prose.
  std::optional<Record> finish() {
    if (!board_.is_complete() && board_.rows() >= fewest_rows_of_board)
      fail(fmt::format("the board stops after {} rows", board_.rows()));
    if (!board_.is_complete())
      return record_.fault ? std::optional(std::move(record_)) : std::nullopt;
    read_into(record_, [&](Game& game) {
      board_.read_into(record_, to_move_);
      for (const Move move : moves_below_) append_move(game, move);
    });
    return std::move(record_);
  }

  bool has_failed() const { return record_.fault.has_value(); }

private:
  void fail(const std::string& cause) {
    if (!record_.fault) record_.fault = cause;
  }

  bool add_caption(const std::string& line) {
    if (const auto field = field_in(line)) {
      read_into(record_, [&](Game& /*game*/) { set_field(record_, field->name, field->value); });
      return true;
    }
    const auto side = parse_side_to_move(line);
    if (side) to_move_ = side;
    return side.has_value();
  }

  bool add_below(const std::string& line, const std::string& plain) {
    if (trim(plain).empty()) {
      has_gap_ = true;
      return true;
    }
    // Only a diagram's own side to move, and its moves, may follow a gap.
    const bool is_diagram = !board_.has_numbers();
    if ((!has_gap_ && field_in(line)) ||
        (!to_move_ && (is_diagram || !has_gap_) && parse_side_to_move(line)))
      return add_caption(line);
    const MoveText found = scan_moves(plain);
    if (is_diagram && !found.moves.empty() && !found.is_numeric &&
        moves_below_.size() <= max_moves) {
      if (found.stray_word) fail(fmt::format("{} is not a move", in_quotes(*found.stray_word)));
      moves_below_.insert(moves_below_.end(), found.moves.begin(), found.moves.end());
    } else if (has_gap_ || !parse_result(trim(plain))) {
      return false;
    }
    if (found.result.has_score()) record_.game.result = found.result;
    return true;
  }

  Record record_;
  DrawnBoard board_;
  std::optional<Side> to_move_;
  Line moves_below_;
  bool has_gap_ = false;
};

bool looks_like_grid(std::string_view sample) {
  constexpr int most_lines_looked_at = 60;
  DrawnBoard board(Rules().size);
  bool follows_moves = false;
  int lines = 0;
  for (const std::string_view line : split(sample, "\n")) {
    const std::string plain = fold_to_ascii(line);
    if (!board.add(plain)) {
      if (board.rows() > 4 && board.has_centre() && !follows_moves) return true;  // A damaged one.
      board = DrawnBoard(Rules().size);
      follows_moves |= !field_in(line) && scan_moves(plain).moves.size() > 2;
    }
    // A diagram after a transcript only shows where the game ended.
    if (board.is_complete() && board.has_centre()) return board.has_numbers() || !follows_moves;
    if (++lines == most_lines_looked_at) break;
  }
  return board.rows() > 4 && board.has_centre() && !follows_moves;
}

Records read_grid(TextStream& text, const ReadContext& context) {
  std::optional<Sheet> sheet;
  for (int number = text.line(); const auto line = text.read_line(); number = text.line()) {
    if (sheet && !sheet->has_failed() && sheet->add(*line, number)) continue;
    if (auto record = sheet ? sheet->finish() : std::nullopt) co_yield std::move(*record);
    sheet.emplace(number, context.rules);
    sheet->add(*line, number);
  }
  if (auto record = sheet ? sheet->finish() : std::nullopt) co_yield std::move(*record);
}

std::string write_grid(const Game& game, Omissions& omissions) {
  const Position& start = game.start;
  std::array<int, Square::index_count> numbers{};
  int number = 0;
  for (const Move move : game.moves) {
    if (move.is_pass()) continue;
    if (!start.empties().contains(move.square()) ||
        std::exchange(numbers[move.square().index()], ++number) != 0) {
      throw WriteError(
          fmt::format("a grid cannot hold the move {}, on a square that is taken or off the board",
                      move.name()));
    }
  }

  std::string text;
  for (const auto& [name, value] : fields_of(game)) {
    if (!is_known_field(name)) omissions.insert("other tags");
    if (is_known_field(name) && name != "Position" && !value.empty())
      text += fmt::format("{}: {}\n", name, on_one_line(value, omissions));
  }
  if (!game.has_usual_start()) text += fmt::format("{} to move\n", name(start.side()));
  const int size = start.rules().size;
  text += "  ";
  for (int column = 0; column < size; ++column) text += fmt::format("  {:c}", 'a' + column);
  for (const Square square : start.rules().squares()) {
    if (square.column() == 0) text += fmt::format("\n{:>2}", square.row() + 1);
    if (start.empties().contains(square)) {
      text += numbers[square.index()] != 0 ? fmt::format(" {:>2}", numbers[square.index()]) : "  .";
    } else {
      text += start.discs(Side::black).contains(square) ? "  X" : "  O";
    }
  }
  return text + "\n\n";
}

}  // namespace

extern const Format grid_format = {.name = "grid",
                                   .recognises = looks_like_grid,
                                   .read_text = read_grid,
                                   .make_writer = game_by_game<write_grid>,
                                   .extensions = ".grid"};

}  // namespace outflank
