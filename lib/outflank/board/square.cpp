#include "outflank/board/square.hpp"

namespace outflank {

std::optional<Square> Square::parse(std::string_view name) {
  if (name.size() < 2) return std::nullopt;
  const int column = name[0] >= 'a' ? name[0] - 'a' : name[0] - 'A';
  if (column < 0 || column >= max_board_size) return std::nullopt;
  if (name.substr(1) == "10") return Square(column, 9);
  if (name.size() == 2 && name[1] >= '1' && name[1] <= '9') return Square(column, name[1] - '1');
  return std::nullopt;
}

std::string Square::name() const {
  return static_cast<char>('a' + column()) + std::to_string(row() + 1);
}

std::string names(SquareSet squares) {
  std::string text;
  for (const Square square : squares) {
    if (!text.empty()) text += ' ';
    text += square.name();
  }
  return text;
}

}  // namespace outflank
