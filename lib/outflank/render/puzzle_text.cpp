#include <fmt/format.h>

#include "outflank/openings/names.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/views.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank::render {
namespace {

std::string answer_text(const Puzzle& puzzle, int number, Style style) {
  constexpr int column = 6;
  const auto paragraph = [](const std::string& words) {
    return std::string(column, ' ') + wrapped(words, column) + '\n';
  };
  const Square solution = puzzle.solution();
  std::string text = fmt::format("{:>4}. {}.", number, style(Ink::strong, solution.name()));
  if (puzzle.task.kind != opening_kind)
    text += fmt::format(" Theme: {}.", printable(puzzle.theme()));
  if (const auto played = puzzle.source.played; played && puzzle.source.origin)
    text += *played == solution ? " It was found in the game."
                                : fmt::format(" The game went on with {}.", played->name());
  text += '\n';
  text += paragraph(puzzle.reasons.value().explanation);
  if (puzzle.task.is_played_out() && puzzle.line.size() > 1)
    text += paragraph("Best play: " + names(puzzle.line));
  for (const std::string& objection : puzzle.reasons.value().objections)
    text += "    - " + wrapped(objection, column) + '\n';
  return text;
}

}  // namespace

std::string way_to_opening(const Puzzle& puzzle) {
  const Game& way = puzzle.source.game;
  return wrapped(words::way_text(Language(), way.moves, opening_name(replay(way))), 0) + '\n';
}

std::string puzzle_heading(const Puzzle& puzzle, std::string_view title, Style style) {
  if (puzzle.task.kind == opening_kind) {
    return style(Ink::strong, fmt::format("{}. {}", title, puzzle.task.text())) + '\n' +
           way_to_opening(puzzle);
  }
  const bool is_estimate = !puzzle.task.answers.empty() && !puzzle.moves.front().value.is_exact();
  const std::string details = fmt::format("({}, {}{})", band_of(puzzle.felt_difficulty()),
                                          counted(puzzle.position().empty_count(), "empty square"),
                                          is_estimate ? "; the answer is an estimate" : "");
  const std::string task = fmt::format("{}. {}", title, puzzle.task.text());
  std::string text =
      style(Ink::strong, task) + (task.size() + details.size() < 80 ? ' ' : '\n') + details + '\n';
  if (const auto& [origin, game, played] = puzzle.source; origin) {
    text +=
        wrapped("From " + place_of(*origin, game) +
                    (game.moves.empty() ? "" : fmt::format(", after move {}", game.moves.size())),
                0) +
        '\n';
  }
  return text;
}

std::string task_board_text(const Task& task, BoardMarks marks, Style style) {
  if (!task.decoys.empty()) {
    marks = {.last_move = marks.last_move, .legend = "? marks the choices"};
    for (const Square move : task.choices()) marks.labels[move] = "?";
  }
  return board_text(task.position, marks, style);
}

std::string puzzle_text(const Puzzle& puzzle, int number, Style style) {
  return puzzle_heading(puzzle, fmt::format("Puzzle {}", number), style) +
         task_board_text(puzzle.task, {}, style) + '\n';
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

std::string empties_text(Range empties) {
  return empties.least == empties.most
             ? counted(empties.most, "empty square")
             : fmt::format("{}-{} empty squares", empties.least, empties.most);
}

std::string no_puzzle_text(PuzzleCondition narrowest, const MiningOptions& options) {
  const std::string stage = "with " + empties_text(options.empties);
  constexpr std::string_view any_stage = "--level looks at every stage of the game";
  switch (narrowest) {
    case PuzzleCondition::empties:
      return fmt::format("the games have no position {}; change --empties", stage);
    case PuzzleCondition::player:
      return fmt::format("that player or side is never to move {}; check --player and --side",
                         stage);
    case PuzzleCondition::mistake:
      return fmt::format(
          "--mistakes finds none {}; {}", stage,
          options.filter.levels.empty() ? any_stage : "leave it out, or give more games");
    case PuzzleCondition::kind:
      return fmt::format("no {} {} is a puzzle of the kind {}{}; widen --kind or --empties{}",
                         options.only_mistakes ? "mistake" : "position", stage,
                         one_of(options.rules.kinds), options.rules.strict ? " under --strict" : "",
                         options.filter.levels.empty() ? ", or try --level beginner" : "");
    case PuzzleCondition::theme:
      return "there are puzzles, but none has that theme; widen or leave out --theme and "
             "--main-theme";
    case PuzzleCondition::difficulty:
      return "there are puzzles, but none has that difficulty; widen or leave out --difficulty";
    case PuzzleCondition::level:
      return "there are puzzles, but none is of that level; try another --level";
    case PuzzleCondition::exclusion:
      return "every puzzle that fits is in a deck named by --exclude";
    case PuzzleCondition::input:
    case PuzzleCondition::all_met:
      break;
  }
  return "";
}

}  // namespace outflank::render
