#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// A board that is drawn in text, gathered line by line. A square holds a disc, nothing, or the
/// number of the move that was played there. Rows and columns may have labels and rules.
class DrawnBoard {
public:
  /// `size` holds unless a line of column letters says otherwise.
  explicit DrawnBoard(int size) : size_(size) {}

  /// Takes in `line`, and returns true, if it is part of the drawing.
  bool add(std::string_view line);

  int size() const { return size_; }
  int rows() const { return static_cast<int>(cells_.size()) / size_; }
  bool is_complete() const { return rows() == size_; }
  bool has_numbers() const;
  /// Whether the centre is marked as on a board, unlike that of a mere table of numbers.
  bool has_centre() const;

  /// Sets the start and moves of `record` from a complete board. A diagram needs `to_move`, and
  /// throws `ReadError` without it. Numbers that are missing or repeated earn a remark.
  void read_into(Record& record, std::optional<Side> to_move) const;

  struct Cell {
    int number = 0;
    std::optional<Side> disc;
  };

private:
  bool add_column_letters(std::string_view line);
  bool add_row(std::vector<std::string_view> words);
  bool add_flattened(std::vector<std::string_view> words);
  std::vector<std::string_view> by_column(std::string_view line) const;

  int size_;
  std::vector<std::size_t> letter_offsets_;
  std::vector<Cell> cells_;
};

}  // namespace outflank
