#include "outflank/records/typed/drawn_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "outflank/board/sides.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Words = std::vector<std::string_view>;
using Cell = DrawnBoard::Cell;

/// No drawing has lines as long as this, even with all its rows run together.
constexpr std::size_t longest_line = 1000;

std::optional<Cell> parse_cell(std::string_view word) {
  word = trim(word);
  if (word.size() > 2 && (word.front() == '"' || (word.front() == '(' && word.back() == ')')))
    word = word.substr(1, word.size() - 2);
  if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);
  const auto is_any = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::count(marks, word) != 0;
  };
  if (is_any({"", ".", "-", "_", "--", "..", "0", "00", "+", "·", "・", "□"})) return Cell{};
  if (is_any({"##", "XX", "@", "●", "⚫"})) return Cell{0, Side::black};
  if (is_any({"()", "OO", "○", "◯", "⚪"})) return Cell{0, Side::white};
  if (word.size() == 1 && parse_side(word)) return Cell{0, parse_side(word), word[0]};
  if (word.size() > 3 || !std::ranges::all_of(word, is_digit) || parse_int(word) > max_squares)
    return std::nullopt;
  return Cell{parse_int(word).value_or(0)};
}

/// Unlike `split`, this keeps the empty cells of a spreadsheet's row.
Words split_cells(std::string_view line, char separator) {
  Words words;
  for (std::size_t start = 0; start <= line.size();) {
    const std::size_t end = std::min(line.find(separator, start), line.size());
    words.push_back(line.substr(start, end - start));
    start = end + 1;
  }
  return words;
}

/// For a diagram whose squares are not spaced.
Words characters_of(std::string_view line) {
  Words words;
  for (std::string_view word : split(line, " \t|")) {
    if (std::ranges::all_of(word, is_digit)) words.push_back(std::exchange(word, {}));
    while (!word.empty()) words.push_back(take_character(word).bytes);
  }
  return words;
}

}  // namespace

std::optional<DrawnBoard> DrawnBoard::take(std::string_view& text, int size) {
  DrawnBoard board;
  board.size_ = size;
  std::string_view rest = text;
  std::string_view after_row = text;
  for (int lines = 0; lines < 4 * max_board_size && !rest.empty() && board.rows() < board.size_;
       ++lines) {
    const int rows = board.rows();
    const std::string line = normalised(take_line(rest).substr(0, longest_line));
    if (board.add(line)) {
      if (lines == 0 && board.rows() == 0 && board.letter_offsets_.empty()) return std::nullopt;
      if (board.rows() > rows) after_row = rest;
      if (!board.to_move && board.rows() > rows) board.to_move = parse_side_to_move(line);
    } else if (lines == 0 || board.damaged_row_) {
      break;
    } else {
      board.damaged_row_ = rows + 1;
      board.cells_.resize(board.cells_.size() + board.size_);
    }
  }
  // A spreadsheet's empty row above the grid looks like a row of it, until one too many follows.
  DrawnBoard further;
  further.size_ = board.size_;
  const bool is_early = trim(first_line(text), " \t;,").empty() && further.add(take_line(rest)) &&
                        further.has_numbers();
  if (is_early || !board.looks_like_board()) return std::nullopt;
  text = after_row;
  return board;
}

bool DrawnBoard::add(std::string_view line) {
  if (const std::size_t value = lower_case(line).find("value=\"");
      value != std::string::npos) {  // An applet's.
    line = line.substr(value + 7, line.find('"', value + 7) - value - 7);
  }
  if (cells_.empty() && (add_flattened(split(line, " \t|")) || add_column_letters(line)))
    return true;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (std::ranges::count(line, separator) >= 3 &&
        add_row(split_cells(trim(line).starts_with('|') ? trim(line).substr(1) : line, separator)))
      return true;
  }
  if (trim(line).empty()) return !cells_.empty() || !letter_offsets_.empty();
  // A labelled row with one blank square has as many words as a full row without a label.
  const Words words = split(line, " \t|");
  if (std::ssize(words) <= size_ && add_row(by_column(line))) return true;
  if (add_row(words, true) || add_row(characters_of(line), true)) return true;
  return line.find_first_not_of(" +-=|") == std::string_view::npos;  // A ruled line.
}

bool DrawnBoard::add_column_letters(std::string_view line) {
  std::vector<std::size_t> offsets;
  std::size_t at = 0;
  for (; at < line.size(); ++at) {
    if (contains(" \t|;,\"", line[at])) continue;
    if (lower_case(line[at]) != static_cast<char>('a' + offsets.size())) break;
    offsets.push_back(at);
  }
  if (!is_board_size(static_cast<int>(offsets.size())) ||
      (offsets.size() < 8 && trim(line).size() > 5 * offsets.size()))
    return false;
  has_neighbour_ |= DrawnBoard().add_column_letters(line.substr(at));
  size_ = static_cast<int>(offsets.size());
  letter_offsets_ = offsets;
  return true;
}

bool DrawnBoard::add_row(Words words, bool allows_more) {
  const auto size = static_cast<std::size_t>(size_);
  const auto is_label = [&](std::string_view word) { return parse_int(trim(word)) == rows() + 1; };
  while (words.size() > size + 1 && trim(words.back()).empty()) words.pop_back();
  const bool has_label = words.size() > size && is_label(words.front());
  if (has_label) words.erase(words.begin());
  if (words.size() < size) return false;
  // Text to the right of a row must not look like one more square of it.
  std::span more = std::span(words).subspan(size);
  if (!more.empty() && (is_label(more[0]) || trim(more[0]).empty())) more = more.subspan(1);
  const auto is_cell = [](std::string_view word) { return parse_cell(word).has_value(); };
  const auto beside = more.first(std::min<std::size_t>(more.size(), has_label ? 3 : 2));
  if (!more.empty() && !has_neighbour_ && (!allows_more || std::ranges::all_of(beside, is_cell)))
    return false;
  if (!std::all_of(words.begin(), words.begin() + size_, is_cell)) return false;
  for (std::size_t i = 0; i < size; ++i) cells_.push_back(parse_cell(words[i]).value_or(Cell{}));
  return true;
}

/// Copying from a page can lose every line break.
bool DrawnBoard::add_flattened(Words words) {
  const auto letters = [&](auto first) {
    return words.size() > 8 && lower_case(*first) == "a" && lower_case(first[7]) == "h";
  };
  if (words.size() > 8 && letters(words.end() - 8)) words.resize(words.size() - 8);
  if (letters(words.begin())) words.erase(words.begin(), words.begin() + 8);
  const auto width = static_cast<std::ptrdiff_t>(words.size()) / size_;
  if (width < size_ || width * size_ != std::ssize(words)) return false;
  for (auto row = words.begin(); row != words.end() && add_row({row, row + width});) row += width;
  if (rows() < size_) cells_.clear();
  return !cells_.empty();
}

/// Where unplayed squares are left blank, a number belongs to the column letter nearest above it.
DrawnBoard::Words DrawnBoard::by_column(std::string_view line) const {
  Words words = split(line, " |");
  if (letter_offsets_.empty() || words.empty() || parse_int(words.front()) != rows() + 1) return {};
  if (static_cast<std::size_t>(words.front().data() - line.data()) + 1 >= letter_offsets_.front())
    return {};
  Words row(letter_offsets_.size());
  for (const std::string_view word : std::span(words).subspan(1)) {
    const auto twice_middle = 2 * (word.data() - line.data()) + std::ssize(word) - 1;
    const auto nearest = std::ranges::min_element(letter_offsets_, {}, [&](std::size_t offset) {
      return std::abs(2 * static_cast<std::ptrdiff_t>(offset) - twice_middle);
    });
    std::string_view& cell = row[nearest - letter_offsets_.begin()];
    if (!cell.empty()) return {};
    cell = word;
  }
  return row;
}

bool DrawnBoard::has_numbers() const {
  return std::ranges::any_of(cells_, [](const Cell& cell) { return cell.number != 0; });
}

/// A mere table of numbers has no discs, and no gap in its middle.
bool DrawnBoard::looks_like_board() const {
  if (rows() - (damaged_row_ ? 1 : 0) < 3) return false;
  const auto has_disc = [](const Cell& cell) { return cell.disc.has_value(); };
  if (!letter_offsets_.empty() || std::ranges::any_of(cells_, has_disc)) return true;
  const std::size_t middle = static_cast<std::size_t>(size_ / 2 - 1) * (size_ + 1);
  // A free opening numbers the centre too.
  return has_numbers() && rows() > size_ / 2 && damaged_row_ != size_ / 2 &&
         std::max(cells_[middle].number, cells_[middle + 1].number) <= 4;
}

Position DrawnBoard::position(Rules rules) const {
  rules.size = static_cast<std::uint8_t>(size_);
  // Where Black's discs are X, a star marks a legal move.
  const bool has_x = std::ranges::count(cells_, 'X', &Cell::mark) != 0;
  BySide<SquareSet> discs;
  for (int i = 0; i < std::ssize(cells_); ++i) {
    const Cell& cell = cells_[i];
    if (cell.disc && !(has_x && cell.mark == '*')) discs[*cell.disc].insert({i % size_, i / size_});
  }
  return {discs.black, discs.white, to_move.value_or(Side::black), rules};
}

void DrawnBoard::read_into(Record& record) const {
  if (has_neighbour_)
    throw ReadError("boards side by side cannot be read; put one below the other");
  if (damaged_row_ && damaged_row_ < rows())
    throw ReadError(
        fmt::format("row {} of the board does not have {} squares", *damaged_row_, size_));
  if (damaged_row_ || rows() < size_)
    throw ReadError(
        fmt::format("the board stops after {} rows", damaged_row_.value_or(rows() + 1) - 1));
  Game& game = record.game;
  game.start = position(game.start.rules());
  const Rules rules = game.start.rules();
  const SquareSet discs = game.start.player() | game.start.opponent();
  std::multimap<int, Square> moves;
  SquareSet flip_counts;
  for (int i = 0; i < rules.square_count(); ++i) {
    const Square square(i % size_, i / size_);
    if (cells_[i].number != 0) moves.emplace(cells_[i].number, square);
    if (cells_[i].number != 0 && cells_[i].number == game.start.flips(square).size())
      flip_counts.insert(square);
  }
  // The boards that Outflank shows have the discs that each legal move would flip.
  if (to_move && flip_counts == game.start.legal_moves() && flip_counts.size() == std::ssize(moves))
    moves.clear();

  int expected = moves.empty() || discs.size() <= 4 ? 1 : moves.begin()->first;
  for (const auto& [number, square] : moves) {
    if (number < expected)
      record.remarks.push_back(fmt::format("the number {} is in two squares", number));
    if (number > expected)
      record.remarks.push_back(fmt::format("the number {} is in no square", expected));
    expected = number + 1;
    game.moves.emplace_back(square);
  }

  if (to_move || (moves.empty() && game.start.is_over() && !discs.empty())) return;
  if (moves.empty() && !game.has_usual_start()) {
    throw ReadError(
        R"(the diagram does not say whose turn it is; add a line "Black to move" or "White to move")");
  }
  // Sheets leave the centre blank, or mark its colours in their own way. The moves tell what was
  // meant.
  const bool may_be_usual = (discs - rules.centre()).empty();
  const Position other = may_be_usual ? Position(rules) : game.start.after(Move::pass());
  if (replay(other, game.moves).length() >= replay(game).length() + (may_be_usual ? 0 : 1))
    game.start = other;
}

}  // namespace outflank
