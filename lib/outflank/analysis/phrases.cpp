#include "outflank/analysis/phrases.hpp"

#include <fmt/core.h>

namespace outflank::phrases {

std::string listed(SquareSet squares) {
  std::string text;
  for (const Square square : squares) {
    if (!text.empty()) text += square == squares.back() ? " and " : ", ";
    text += square.name();
  }
  return text;
}

std::string the_corners(SquareSet corners) {
  return fmt::format("the {} {}", corners.size() == 1 ? "corner" : "corners", listed(corners));
}

std::string some(int number, std::string_view noun) {
  if (number == 0) return fmt::format("no {}", noun);
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

}  // namespace outflank::phrases
