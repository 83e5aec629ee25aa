#include <fmt/format.h>

#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

std::string answer_text(const Puzzle& puzzle, int number, Style style) {
  constexpr int column = 6;
  const auto paragraph = [](const std::string& words) {
    return std::string(column, ' ') + wrapped(words, column) + '\n';
  };
  const Square solution = puzzle.solution();
  std::string text = fmt::format("{:>4}. {}", number, style(Ink::strong, solution.name()));
  if (puzzle.task.is_played_out())
    text += " scores " + score_text(puzzle.moves.front().value.score);
  text += '.';
  if (const auto played = puzzle.source.played)
    text += *played == solution ? " It was found in the game."
                                : fmt::format(" The game went on with {}.", played->name());
  text += '\n';
  if (!puzzle.themes.empty())
    text += paragraph(printable(fmt::format("Themes: {}", fmt::join(puzzle.themes, ", "))));
  if (puzzle.line.size() > 1) text += paragraph("Line: " + names(puzzle.line));
  for (const auto& [move, value] : puzzle.moves) {
    if (move != solution && (puzzle.task.answers.empty() || puzzle.task.answers.contains(move)))
      text += paragraph(puzzle.refutations.at(move).text(puzzle.task));
  }
  return text;
}

}  // namespace

std::string puzzle_heading(const Puzzle& puzzle, std::string_view title, Style style) {
  if (puzzle.task.kind == opening_kind) {
    const std::string way = puzzle.source.game.moves.empty()
                                ? "From a set position"
                                : "After " + names(puzzle.source.game.moves);
    return style(Ink::strong, fmt::format("{}. {}", title, puzzle.task.text())) + '\n' +
           wrapped(printable(puzzle.themes.empty()
                                 ? way
                                 : fmt::format("{} ({})", way, puzzle.themes.front())),
                   0) +
           '\n';
  }
  std::string text = fmt::format(
      "{} ({}, {})\n", style(Ink::strong, fmt::format("{}. {}", title, puzzle.task.text())),
      band_of(puzzle.difficulty), counted(puzzle.position().empty_count(), "empty square"));
  if (const auto& [origin, game, played] = puzzle.source; origin) {
    text +=
        wrapped("From " + place_of(*origin, game) +
                    (game.moves.empty() ? "" : fmt::format(", after move {}", game.moves.size())),
                0) +
        '\n';
  }
  return text;
}

std::string puzzle_text(const Puzzle& puzzle, int number, Style style) {
  return puzzle_heading(puzzle, fmt::format("Puzzle {}", number), style) +
         board_text(puzzle.position(), {}, style) + '\n';
}

std::string answers_text(const Deck& deck, Style style) {
  std::string text;
  for (int number = 0; const Puzzle& puzzle : deck) text += answer_text(puzzle, ++number, style);
  return deck.empty() ? "" : style(Ink::strong, "Answers") + '\n' + text + '\n';
}

std::string puzzle_obf(const Puzzle& puzzle) {
  std::string line = to_obf(puzzle.position()) + ';';
  // OBF has no way to mark an estimate.
  for (const auto& [move, value] : puzzle.moves) {
    if (value.is_exact()) line += fmt::format(" {}:{:+};", move.name(), value.score);
  }
  return line + '\n';
}

std::string progress_text(const std::vector<ThemeProgress>& rows, Style style) {
  std::string text =
      style(Ink::strong, "Theme             Puzzles  Seen  Learned   Due  Right") + '\n';
  for (const ThemeProgress& row : rows) {
    text += fmt::format("{:<17}{:>8}{:>6}{:>9}{:>6}{:>7}\n", printable(row.theme), row.puzzles,
                        row.seen, row.learned, row.due,
                        percent_text(row.tries > 0 ? std::optional(static_cast<double>(row.solved) /
                                                                   static_cast<double>(row.tries))
                                                   : std::nullopt));
  }
  return text;
}

}  // namespace outflank::render
