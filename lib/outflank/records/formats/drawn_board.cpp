#include "outflank/records/formats/drawn_board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "outflank/board/sides.hpp"
#include "outflank/records/board_notation.hpp"
#include "outflank/records/read_error.hpp"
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
  if (word.size() > 1 && word.front() == '"') word = word.substr(1, word.size() - 2);
  if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);
  const auto is_any = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::count(marks, word) != 0;
  };
  if (is_any({"", ".", "-", "_", "--", "..", "0", "00", "+", "·", "・", "□"})) return Cell{};
  if (is_any({"##", "XX", "@", "●", "⚫"})) return Cell{0, Side::black};
  if (is_any({"()", "OO", "○", "◯", "⚪"})) return Cell{0, Side::white};
  if (word.size() == 1 && parse_side(word)) return Cell{0, parse_side(word)};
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

bool DrawnBoard::add(std::string_view line) {
  if (is_complete() || line.size() > longest_line) return false;
  if (const std::size_t value = lower_case(line).find("value=\"");
      value != std::string::npos) {  // An applet's.
    line = line.substr(value + 7, line.find('"', value + 7) - value - 7);
  }
  if (cells_.empty() && add_column_letters(line)) return true;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (std::ranges::count(line, separator) >= 3 &&
        add_row(split_cells(trim(line).starts_with('|') ? trim(line).substr(1) : line, separator)))
      return true;
  }
  if (trim(line).empty()) return !cells_.empty() || !letter_offsets_.empty();
  // A labelled row with one blank square has as many words as a full row without a label.
  const Words words = split(line, " \t|");
  if (std::ssize(words) <= size_ && add_row(by_column(line))) return true;
  if (add_row(words) || add_row(characters_of(line)) || add_flattened(words)) return true;
  return line.find_first_not_of(" +-=|") == std::string_view::npos;  // A ruled line.
}

bool DrawnBoard::add_column_letters(std::string_view line) {
  std::vector<std::size_t> offsets;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (contains(" \t|;,\"", line[at])) continue;
    if (lower_case(line[at]) != static_cast<char>('a' + offsets.size())) return false;
    offsets.push_back(at);
  }
  if (!is_board_size(static_cast<int>(offsets.size()))) return false;
  size_ = static_cast<int>(offsets.size());
  letter_offsets_ = offsets;
  return true;
}

bool DrawnBoard::add_row(Words words) {
  const auto size = static_cast<std::size_t>(size_);
  const auto is_label = [&](std::string_view word) { return parse_int(trim(word)) == rows() + 1; };
  const auto drop_blank_ends = [&](std::size_t keep) {
    while (words.size() > keep && trim(words.back()).empty()) words.pop_back();
  };
  drop_blank_ends(size + 1);
  if (words.size() > size && is_label(words.front())) words.erase(words.begin());
  drop_blank_ends(size);
  if (words.size() == size + 1 && is_label(words.back())) words.pop_back();
  if (words.size() != size ||
      !std::ranges::all_of(words, [](auto word) { return parse_cell(word).has_value(); }))
    return false;
  for (const std::string_view word : words) cells_.push_back(parse_cell(word).value_or(Cell{}));

  // A spreadsheet's empty row above the grid looks like a row of it, until the centre comes too
  // soon.
  const auto first_row = std::span(cells_).first(size);
  const auto centre = std::span(cells_).last(size).subspan(size / 2 - 1, 2);
  if (rows() == size_ / 2 && std::max(centre[0].number, centre[1].number) > 4 &&
      std::ranges::none_of(first_row,
                           [](const Cell& cell) { return cell.number != 0 || cell.disc; })) {
    cells_.erase(cells_.begin(), cells_.begin() + size_);
  }
  return true;
}

/// Copying from a page can lose every line break.
bool DrawnBoard::add_flattened(Words words) {
  if (!cells_.empty()) return false;
  const auto letters = [&](auto first) {
    return words.size() > 8 && lower_case(*first) == "a" && lower_case(first[7]) == "h";
  };
  if (words.size() > 8 && letters(words.end() - 8)) words.resize(words.size() - 8);
  if (letters(words.begin())) words.erase(words.begin(), words.begin() + 8);
  const auto width = static_cast<std::ptrdiff_t>(words.size()) / size_;
  if (width < size_ || width * size_ != std::ssize(words)) return false;
  for (auto row = words.begin(); row != words.end() && add_row({row, row + width});) row += width;
  if (!is_complete()) cells_.clear();
  return is_complete();
}

/// Where unplayed squares are left blank, a number belongs to the column letter nearest above it.
Words DrawnBoard::by_column(std::string_view line) const {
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

bool DrawnBoard::has_centre() const {
  const std::size_t middle = static_cast<std::size_t>(size_ / 2 - 1) * (size_ + 1);
  if (cells_.size() <= middle) return false;
  if (!has_numbers())
    return std::ranges::any_of(cells_, [](const Cell& cell) { return cell.disc.has_value(); }) ||
           !letter_offsets_.empty();
  return cells_[middle].number <= 4;  // A free opening numbers the centre too.
}

void DrawnBoard::read_into(Record& record, std::optional<Side> to_move) const {
  Game& game = record.game;
  Rules rules = game.start.rules();
  rules.size = static_cast<std::uint8_t>(size_);
  BySide<SquareSet> discs;
  std::multimap<int, Square> moves;
  for (int i = 0; i < rules.square_count(); ++i) {
    const Square square(i % size_, i / size_);
    if (const auto side = cells_[i].disc) discs[*side].insert(square);
    if (cells_[i].number != 0) moves.emplace(cells_[i].number, square);
  }

  int expected =
      moves.empty() || (discs.black | discs.white).size() <= 4 ? 1 : moves.begin()->first;
  for (const auto& [number, square] : moves) {
    if (number < expected)
      record.remarks.push_back(fmt::format("the number {} is in two squares", number));
    if (number > expected)
      record.remarks.push_back(fmt::format("the number {} is in no square", expected));
    expected = number + 1;
    game.moves.emplace_back(square);
  }

  game.start = {discs.black, discs.white, to_move.value_or(Side::black), rules};
  if (to_move) return;
  if (moves.empty() && !game.has_usual_start()) {
    throw ReadError(
        R"(the diagram does not say whose turn it is; add a line "Black to move" or "White to move")");
  }
  // Sheets leave the centre blank, or mark its colours in their own way. The moves tell what was
  // meant.
  const bool may_be_usual = ((discs.black | discs.white) - rules.centre()).empty();
  const Position other = may_be_usual ? Position(rules) : game.start.after(Move::pass());
  if (replay(other, game.moves).length() >= replay(game).length() + (may_be_usual ? 0 : 1))
    game.start = other;
}

}  // namespace outflank
