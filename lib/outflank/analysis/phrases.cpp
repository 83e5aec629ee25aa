#include "outflank/analysis/phrases.hpp"

#include <fmt/core.h>

namespace outflank::phrases {

std::string listed(SquareSet squares, std::string_view conjunction) {
  std::string text;
  for (const Square square : squares) {
    if (!text.empty()) text += square == squares.back() ? fmt::format(" {} ", conjunction) : ", ";
    text += square.name();
  }
  return text;
}

std::string moves_to(SquareSet squares) {
  return fmt::format("{} to {}", squares.size() == 1 ? "move" : "moves", listed(squares));
}

std::string frontier_discs(SquareSet discs) {
  return fmt::format("the frontier {} {}", discs.size() == 1 ? "disc" : "discs", listed(discs));
}

std::string few_safe_moves(SquareSet moves) {
  if (moves.empty()) return "no safe move";
  return fmt::format("only {}, {}", moves.size() == 1 ? "one safe move" : "two safe moves",
                     listed(moves));
}

std::string the_corners(SquareSet corners) {
  return fmt::format("the {} {}", corners.size() == 1 ? "corner" : "corners", listed(corners));
}

std::string some(int number, std::string_view noun) {
  if (number == 0) return fmt::format("no {}", noun);
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

}  // namespace outflank::phrases
