#include "dialogue/exercise.hpp"

#include <algorithm>
#include <utility>

#include "outflank/puzzles/practice/hints.hpp"
#include "outflank/puzzles/practice/response.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view exercise_help = phrase(
    "Type a square, such as g2, or: hint, undo, retry, answer, skip, board, quit. A first letter "
    "will do.");

using render::Ink;

/// An opening is learned as the answer to a move, so that is marked.
std::optional<Square> move_to_answer(const Puzzle& puzzle) {
  const Replay played = replay(puzzle.source.game);
  return puzzle.task.is_opening() ? played.move_to(played.length()) : std::nullopt;
}

struct Exercise {
  struct Step {
    Task task;
    std::optional<Square> last_move;
    std::size_t hints_given = 0;
  };

  Sitting& sitting;
  Prompt& prompt;
  Solver& solver;
  const Puzzle& puzzle = sitting.current()->puzzle;
  std::vector<Step> steps = {{puzzle.task, move_to_answer(puzzle)}};
  bool is_over = false;

  /// Returns false if the player has had enough.
  bool play() {
    show_board();
    while (!is_over) {
      const Position& position = steps.back().task.position;
      const std::optional<Reply> reply =
          prompt.ask(render::side_text(say, position.side()) + " > ");
      if (!reply || reply->is("quit")) return false;
      if (reply->is("skip")) return true;
      if (const auto move = Square::parse(reply->word)) {
        if (prompt.allows(position, *move)) answer(*move);
      } else if (reply->is("hint")) {
        hint();
      } else if (reply->is("answer")) {
        reveal();
      } else if (reply->is("undo") || reply->is("retry") || reply->is("board")) {
        if (reply->is("undo") && steps.size() > 1) steps.pop_back();
        if (reply->is("retry")) steps.erase(steps.begin() + 1, steps.end());
        show_board();
      } else {
        prompt.tell(reply->is("pass") ? say("Passes are made for you.") : say(exercise_help));
      }
    }
    if (!puzzle.task.is_opening()) {
      const std::string explanation = main_reasons(puzzle, solver, say).explanation;
      prompt.tell(steps.size() > 1 ? words::recap_text(say, explanation) : explanation);
      prompt.tell(say("Theme: {theme}.", {{"theme", say.term("theme", puzzle.theme())}}),
                  Ink::faint);
    }
    return true;
  }

  void show_board() {
    Prompt::print(
        render::task_board_text(steps.back().task, {true, steps.back().last_move}, prompt.style()));
  }

  void answer(Square move) {
    const Response response = respond(steps.back().task, move, solver);
    if (!response.rebuttal) return accept(move, response);
    const std::string why = words::objection(say, *response.rebuttal, voice_for(puzzle));
    response.kind == Response::Kind::aside ? prompt.tell(why) : refuse(why, response.line);
  }

  void accept(Square move, const Response& response) {
    const Position position = steps.back().task.position;
    const Line& line = response.line;
    const Replay played = replay(position, line);
    const std::string defence = line.size() > 1 ? render::turns_text(say, position.after(move),
                                                                     {line.begin() + 1, line.end()})
                                                : "";
    if (response.next) {
      steps.push_back({*response.next, played.moves.back()});
      prompt.tell_all({say("Yes."), defence}, Ink::good);
      show_board();
      return;
    }
    score(true);
    is_over = true;
    if (sitting.follow(move)) return prompt.tell(say("Yes."), Ink::good);
    Prompt::print(
        render::board_text(played.end(), {.last_move = played.moves.back()}, prompt.style()));
    prompt.tell_all({say("Solved."), defence}, Ink::good);
  }

  void refuse(const std::string& why, const Line& line) {
    score(false);
    prompt.tell(say("No: {why}", {{"why", why}}), Ink::bad);
    if (line.size() > 1) {
      const Position& position = steps.back().task.position;
      const Replay punished = replay(position, line);
      prompt.tell(render::turns_text(say, position, line));
      Prompt::print(
          render::board_text(punished.end(), {.last_move = punished.moves.back()}, prompt.style()));
    }
    prompt.tell(say("Try again from here:"));
    show_board();
  }

  void hint() {
    score(false);
    Step& step = steps.back();
    const std::vector<Hint> hints =
        hints_for(step.task, steps.size() == 1 ? puzzle.theme() : "", solver, say);
    prompt.tell(hints[std::min(step.hints_given++, hints.size() - 1)].text);
  }

  void reveal() {
    score(false);
    is_over = true;
    const Line line = steps.size() == 1 ? puzzle.line : solution_line(steps.back().task, solver);
    prompt.tell(say("The answer: {line}.", {{"line", line}}));
    sitting.follow(puzzle.solution());
  }

  void score(bool is_solved) { sitting.record(is_solved, this_moment()); }
};

}  // namespace

bool set_exercise(Sitting& sitting, Prompt& prompt, Solver& solver) {
  return Exercise{sitting, prompt, solver}.play();
}

}  // namespace outflank::cli
