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
  const Language say = style.say;
  const Square solution = puzzle.solution();
  std::vector<std::string> about;
  if (puzzle.task.kind != opening_kind)
    about.push_back(
        say("Theme: {theme}.", {{"theme", printable(say.term("theme", puzzle.theme()))}}));
  if (const auto played = puzzle.source.played; played && puzzle.source.origin)
    about.push_back(*played == solution
                        ? say("It was found in the game.")
                        : say("The game went on with {move}.", {{"move", *played}}));
  std::string text = fmt::format("{:>4}. {}.{}{}\n", number, style(Ink::strong, solution.name()),
                                 about.empty() ? "" : " ", words::paragraph(say, about));
  text += paragraph_text(puzzle.reasons.value().explanation, column);
  if (puzzle.task.is_played_out() && puzzle.line.size() > 1)
    text += paragraph_text(say("Best play: {line}", {{"line", puzzle.line}}), column);
  for (const std::string& objection : puzzle.reasons.value().objections)
    text += "    - " + wrapped(objection, column) + '\n';
  return text;
}

}  // namespace

std::string way_to_opening(Language say, const Puzzle& puzzle) {
  const Game& way = puzzle.source.game;
  return paragraph_text(words::way_text(say, way.moves, opening_name(replay(way))));
}

std::string puzzle_heading(const Puzzle& puzzle, std::string_view title, Style style) {
  const Language say = style.say;
  const std::string task =
      say("{title}. {task}", {{"title", title}, {"task", puzzle.task.text(say)}});
  if (puzzle.task.is_opening()) return style.line(Ink::strong, task) + way_to_opening(say, puzzle);
  const std::string details =
      '(' +
      say(puzzle.has_estimated_answer()
              ? phrase("{band}, {n} empty {n:square|squares}; the answer is an estimate")
              : phrase("{band}, {n} empty {n:square|squares}"),
          {{"band", say.term("band", band_of(puzzle.felt_difficulty()))},
           {"n", puzzle.position().empty_count()}}) +
      ')';
  std::string text =
      style(Ink::strong, task) + (display_width(task + details) < 80 ? ' ' : '\n') + details + '\n';
  if (const auto& [origin, game, played] = puzzle.source; origin) {
    text += paragraph_text(
        say(game.moves.empty() ? phrase("From {place}") : phrase("From {place}, after move {n}"),
            {{"place", place_of(*origin, game, say)}, {"n", game.moves.size()}}));
  }
  return text;
}

std::string task_board_text(const Task& task, BoardMarks marks, Style style) {
  if (!task.decoys.empty()) {
    marks = {.last_move = marks.last_move, .legend = style.say("? marks the choices")};
    for (const Square move : task.choices()) marks.labels[move] = "?";
  }
  return board_text(task.position, marks, style);
}

std::string puzzle_text(const Puzzle& puzzle, int number, Style style) {
  return puzzle_heading(puzzle, style.say("Puzzle {n}", {{"n", number}}), style) +
         task_board_text(puzzle.task, {}, style) + '\n';
}

std::string answers_text(const Deck& deck, Style style) {
  std::string text;
  for (int number = 0; const Puzzle& puzzle : deck) text += answer_text(puzzle, ++number, style);
  return deck.empty() ? "" : style.line(Ink::strong, style.say("Answers")) + text + '\n';
}

std::string puzzle_obf(const Puzzle& puzzle) {
  std::string line = to_obf(puzzle.position()) + ';';
  // OBF has no way to mark an estimate.
  for (const auto& [move, value] : puzzle.moves) {
    if (value.is_exact()) line += fmt::format(" {}:{:+};", move.name(), value.score);
  }
  return line + '\n';
}

std::string empties_text(Language say, Range empties) {
  return say(empties.least == empties.most ? phrase("{n} empty {n:square|squares}")
                                           : phrase("{least}-{n} empty squares"),
             {{"least", empties.least}, {"n", empties.most}});
}

}  // namespace outflank::render
