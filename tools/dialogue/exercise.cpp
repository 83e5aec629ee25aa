#include "dialogue/exercise.hpp"

#include <fmt/format.h>

#include <utility>

#include "outflank/puzzles/themes.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/render/board_text.hpp"

namespace outflank::cli {
namespace {

using render::Ink;

constexpr std::string_view exercise_help =
    "Type a square, such as g2, or: hint, undo, retry, answer, skip, board, quit. A first letter "
    "will do.";

}  // namespace

Exercise::Exercise(const Puzzle& puzzle, Prompt& prompt, Solver& solver,
                   std::function<void(bool)> record)
    : puzzle_(puzzle),
      prompt_(prompt),
      solver_(solver),
      record_(std::move(record)),
      steps_{{puzzle.task}} {}

bool Exercise::play() {
  show_board();
  while (!is_over_) {
    const Position& position = steps_.back().task.position;
    const std::optional<Reply> reply = prompt_.ask(fmt::format("{} > ", name(position.side())));
    if (!reply || reply->is("quit")) return false;
    if (reply->is("skip")) return true;
    if (const auto move = Square::parse(reply->word)) {
      if (prompt_.allows(position, *move)) answer(*move);
    } else if (reply->is("hint")) {
      hint();
    } else if (reply->is("answer")) {
      reveal();
    } else if (reply->is("undo") || reply->is("retry") || reply->is("board")) {
      if (reply->is("undo") && steps_.size() > 1) steps_.pop_back();
      if (reply->is("retry")) steps_.erase(steps_.begin() + 1, steps_.end());
      show_board();
    } else {
      prompt_.tell(reply->is("pass") ? "Passes are made for you." : exercise_help);
    }
  }
  if (!puzzle_.themes.empty())
    prompt_.tell(fmt::format("Themes: {}.", fmt::join(puzzle_.themes, ", ")), Ink::faint);
  return true;
}

void Exercise::show_board() {
  Prompt::say(render::board_text(steps_.back().task.position, {true, steps_.back().last_move},
                                 prompt_.style()));
}

void Exercise::answer(Square move) {
  const Task task = steps_.back().task;
  if (!keeps_goal(task, move, solver_)) {
    score(false);
    const Refutation refutation = refute(task, move, solver_);
    const Replay punished = replay(task.position, refutation.line);
    Prompt::say(
        render::board_text(punished.end(), {.last_move = punished.moves.back()}, prompt_.style()));
    prompt_.tell(fmt::format("No: {}. Try again from here:", refutation.text(task)), Ink::bad);
    show_board();
    return;
  }

  const auto [line, next] = defend(task, move, solver_);
  const Replay played = replay(task.position, line);
  const std::string defence =
      line.size() > 1
          ? " " + render::turns_text(task.position.after(move), {line.begin() + 1, line.end()})
          : "";
  if (next) {
    steps_.push_back({*next, played.moves.back()});
    prompt_.tell("Yes." + defence, Ink::good);
    show_board();
    return;
  }
  score(true);
  is_over_ = true;
  Prompt::say(
      render::board_text(played.end(), {.last_move = played.moves.back()}, prompt_.style()));
  prompt_.tell("Solved." + defence, Ink::good);
}

void Exercise::hint() {
  score(false);
  if (steps_.size() == 1 && !puzzle_.themes.empty() && !std::exchange(has_hinted_theme_, true)) {
    prompt_.tell(fmt::format("{} Ask again for the move.", theme_hint(puzzle_.themes.front())));
  } else {
    prompt_.tell(fmt::format("Play {}.", best_goal_move(steps_.back().task, solver_).name()));
  }
}

void Exercise::reveal() {
  score(false);
  is_over_ = true;
  prompt_.tell(fmt::format("The answer: {}.", names(solution_line(steps_.back().task, solver_))));
}

void Exercise::score(bool is_solved) {
  if (const auto record = std::exchange(record_, nullptr)) record(is_solved);
}

}  // namespace outflank::cli
