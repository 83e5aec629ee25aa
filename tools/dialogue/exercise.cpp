#include "dialogue/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/hints.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view exercise_help =
    "Type a square, such as g2, or: hint, undo, retry, answer, skip, board, quit. A first letter "
    "will do.";

using render::Ink;

/// An opening is learned as the answer to a move, so that is marked.
std::optional<Square> move_to_answer(const Puzzle& puzzle) {
  const Replay played = replay(puzzle.source.game);
  return puzzle.task.kind == opening_kind ? played.move_to(played.length()) : std::nullopt;
}

struct Exercise {
  struct Step {
    Task task;
    std::optional<Square> last_move;
    std::size_t hints_given = 0;
  };

  const Puzzle& puzzle;
  Prompt& prompt;
  Solver& solver;
  std::function<void(bool is_solved)> record;
  std::vector<Step> steps = {{puzzle.task, move_to_answer(puzzle)}};
  bool is_over = false;

  /// Returns false if the player has had enough.
  bool play() {
    show_board();
    while (!is_over) {
      const Position& position = steps.back().task.position;
      const std::optional<Reply> reply = prompt.ask(fmt::format("{} > ", name(position.side())));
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
        prompt.tell(reply->is("pass") ? "Passes are made for you." : exercise_help);
      }
    }
    if (puzzle.task.kind != opening_kind) {
      prompt.tell(words::answer_text(rebut(puzzle.task, rate(puzzle, solver).temptation, solver),
                                     voice_for(puzzle)));
      prompt.tell(fmt::format("Theme: {}.", puzzle.theme()), Ink::faint);
    }
    return true;
  }

  void show_board() {
    Prompt::say(
        render::task_board_text(steps.back().task, {true, steps.back().last_move}, prompt.style()));
  }

  void answer(Square move) {
    const Task task = steps.back().task;
    if (!task.choices().contains(move)) return prompt.tell(words::choose_text(task.choices()));
    if (!keeps_goal(task, move, solver)) return refuse(move);

    const auto [line, next] = defend(task, move, solver);
    const Replay played = replay(task.position, line);
    const std::string defence =
        line.size() > 1
            ? " " + render::turns_text(task.position.after(move), {line.begin() + 1, line.end()})
            : "";
    if (next) {
      steps.push_back({*next, played.moves.back()});
      prompt.tell("Yes." + defence, Ink::good);
      show_board();
      return;
    }
    score(true);
    is_over = true;
    Prompt::say(
        render::board_text(played.end(), {.last_move = played.moves.back()}, prompt.style()));
    prompt.tell("Solved." + defence, Ink::good);
  }

  void refuse(Square move) {
    score(false);
    const Task& task = steps.back().task;
    prompt.tell("No: " + words::objection(rebut(task, move, solver), voice_for(puzzle)), Ink::bad);
    const Line line = refute(task, move, solver).line;
    if (line.size() > 1) {
      const Replay punished = replay(task.position, line);
      prompt.tell(render::turns_text(task.position, line));
      Prompt::say(
          render::board_text(punished.end(), {.last_move = punished.moves.back()}, prompt.style()));
    }
    prompt.tell("Try again from here:");
    show_board();
  }

  void hint() {
    score(false);
    Step& step = steps.back();
    const std::vector<Hint> hints =
        hints_for(step.task, steps.size() == 1 ? puzzle.theme() : "", solver);
    prompt.tell(hints[std::min(step.hints_given++, hints.size() - 1)].text);
  }

  void reveal() {
    score(false);
    is_over = true;
    prompt.tell(fmt::format("The answer: {}.", names(solution_line(steps.back().task, solver))));
  }

  void score(bool is_solved) {
    if (const auto tell = std::exchange(record, nullptr)) tell(is_solved);
  }
};

}  // namespace

bool set_exercise(const Puzzle& puzzle, Prompt& prompt, Solver& solver,
                  std::function<void(bool is_solved)> record) {
  return Exercise{puzzle, prompt, solver, std::move(record)}.play();
}

}  // namespace outflank::cli
