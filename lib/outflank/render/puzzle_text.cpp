#include "outflank/render/puzzle_text.hpp"

#include <fmt/core.h>

#include "outflank/render/board_text.hpp"
#include "outflank/render/solution_text.hpp"

namespace outflank::render {

std::string puzzle_text(const Puzzle& puzzle, int number, Style style) {
  const Position& position = puzzle.position;
  std::string text = style(
      Ink::strong, fmt::format("Puzzle {}. {} to play and win", number, name(position.side())));
  text += fmt::format(", with {}.\n", counted(position.empty_count(), "empty square"));
  if (const auto& [origin, game, played] = puzzle.source; origin) {
    text += "From " + place_of(*origin, game);
    text += game.moves.empty() ? "\n" : fmt::format(", after move {}\n", game.moves.size());
  }
  return text + board_text(position, {}, style) + '\n';
}

std::string answer_text(const Puzzle& puzzle, int number, Style style) {
  constexpr int column = 6;
  const auto& [square, value] = puzzle.moves.front();
  const std::string indent(column, ' ');
  std::string text =
      fmt::format("{:>4}. {} wins by {}.", number, style(Ink::strong, square.name()), value.score);
  if (const auto played = puzzle.source.played) {
    text += *played == square ? " It was found in the game."
                              : fmt::format(" The game went on with {}.", played->name());
  }
  text += '\n' + indent + wrapped("Line: " + names(puzzle.line), column) + '\n';
  return text + indent +
         wrapped("Moves: " + move_scores_text(puzzle.moves, puzzle.position.rules()), column) +
         '\n';
}

}  // namespace outflank::render
