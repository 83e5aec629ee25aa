#include "outflank/words/practice.hpp"

#include <algorithm>

#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/puzzles/practice/hints.hpp"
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

/// Has the player solve the current puzzle of a sitting, and tells the sitting how that went.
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

  void show_end_of(const Replay& played) {
    Prompt::print(
        render::board_text(played.end(), {.last_move = played.moves.back()}, prompt.style()));
  }

  void answer(Square move) {
    const Response response = respond(steps.back().task, move, solver);
    const bool line_goes_on = sitting.take(response, this_moment());
    if (!response.rebuttal) return accept(move, response, line_goes_on);
    const std::string why = words::objection(say, *response.rebuttal, voice_for(puzzle));
    response.kind == Response::Kind::aside ? prompt.tell(why) : refuse(why, response.line);
  }

  void accept(Square move, const Response& response, bool line_goes_on) {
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
    is_over = true;
    if (line_goes_on) return prompt.tell(say("Yes."), Ink::good);
    show_end_of(played);
    prompt.tell_all({say("Solved."), defence}, Ink::good);
  }

  void refuse(const std::string& why, const Line& line) {
    prompt.tell(say("No: {why}", {{"why", why}}), Ink::bad);
    if (line.size() > 1) {
      const Position& position = steps.back().task.position;
      prompt.tell(render::turns_text(say, position, line));
      show_end_of(replay(position, line));
    }
    prompt.tell(say("Try again from here:"));
    show_board();
  }

  void hint() {
    sitting.record(false, this_moment());
    Step& step = steps.back();
    const std::vector<Hint> hints =
        hints_for(step.task, steps.size() == 1 ? puzzle.theme() : "", solver, say);
    prompt.tell(hints[std::min(step.hints_given++, hints.size() - 1)].text);
  }

  void reveal() {
    sitting.give_up(this_moment());
    is_over = true;
    const Line line = steps.size() == 1 ? puzzle.line : solution_line(steps.back().task, solver);
    prompt.tell(say("The answer: {line}.", {{"line", line}}));
  }
};

std::string heading_of(const Assignment& assignment, render::Style style) {
  const auto& [kind, number, puzzle] = assignment;
  if (kind == Assignment::Kind::sequel) {
    const Replay way = replay(puzzle.source.game);
    const Position& before = way.positions.at(way.length() - 1);
    const bool has_passed = before.side() == puzzle.position().side();
    return (has_passed ? "" : render::turns_text(say, before, {way.moves.back()}) + '\n') +
           render::way_to_opening(say, puzzle);
  }
  const std::string title =
      kind == Assignment::Kind::repeat ? say("Once more") : say("Puzzle {n}", {{"n", number}});
  return render::puzzle_heading(puzzle, title, style);
}

}  // namespace

void practise(const Deck& deck, const SittingOptions& options, Solver& solver) {
  Sitting sitting(deck, options, this_moment());
  Prompt prompt;
  const auto outlook = [&] {
    const auto [due, unseen, wait] = sitting.outlook(this_moment());
    return words::outlook_text(say, due, unseen, wait);
  };
  if (sitting.planned() == 0) {
    prompt.tell_all({outlook(), say("To practise now, add --all.")});
  } else {
    prompt.tell(say("{n:,} {n:puzzle|puzzles} to do. Type a square to play it, or ? for help.",
                    {{"n", sitting.planned()}}));
  }
  while (sitting.advance(solver)) {
    Prompt::print('\n' + heading_of(*sitting.current(), prompt.style()));
    if (!Exercise{sitting, prompt, solver}.play()) break;
  }
  Prompt::print("\n");
  if (sitting.tried() == 0) return;
  prompt.tell_all({say("You solved {solved} of {n} unaided.",
                       {{"solved", sitting.solved()}, {"n", sitting.tried()}}),
                   outlook()});
  Prompt::print("\n");
}

}  // namespace outflank::cli
