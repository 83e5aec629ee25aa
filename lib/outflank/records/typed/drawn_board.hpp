#pragma once

#include "outflank/records/game.hpp"

namespace outflank {

/// A board that is drawn in text: a diagram, or a score sheet with each move's number in its
/// square. Rows and columns may have labels and rules, and other text may stand to the right.
class DrawnBoard {
public:
  /// If `text` starts with one, even a damaged one, takes it off. It has that `size` unless a line
  /// of column letters says otherwise.
  static std::optional<DrawnBoard> take(std::string_view& text, int size);

  bool has_numbers() const;
  /// Sets the start and moves of `record`. Numbers that are missing or repeated earn a remark.
  /// Throws `ReadError` for damage, and for a diagram that needs `to_move` and lacks it.
  void read_into(Record& record) const;

  std::optional<Side> to_move;

  struct Cell {
    int number = 0;
    std::optional<Side> disc;
    char mark = 0;
  };

private:
  using Words = std::vector<std::string_view>;

  bool add(std::string_view line);
  bool add_column_letters(std::string_view line);
  bool add_row(Words words, bool allows_more = false);
  bool add_flattened(Words words);
  Words by_column(std::string_view line) const;
  int rows() const { return static_cast<int>(cells_.size()) / size_; }
  bool looks_like_board() const;
  Position position(Rules rules) const;

  int size_ = 0;
  std::vector<std::size_t> letter_offsets_;
  std::vector<Cell> cells_;
  std::optional<int> damaged_row_;
  bool has_neighbour_ = false;  ///< Another board stands to the right.
};

}  // namespace outflank
