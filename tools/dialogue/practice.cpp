#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

/// A missed puzzle comes back once before the practice ends, after this many others.
constexpr std::ptrdiff_t others_before_repeat = 3;
constexpr std::string_view exercise_help =
    "Type a square, such as g2, or: hint, undo, retry, answer, skip, board, quit. A first letter "
    "will do.";

using render::Ink;

/// An opening is learned as the answer to a move, so that is marked.
std::optional<Square> move_to_answer(const Puzzle& puzzle) {
  const Replay played = replay(puzzle.source.game);
  return puzzle.task.kind == opening_kind ? played.move_to(played.length()) : std::nullopt;
}

/// One puzzle, played at the prompt.
struct Exercise {
  struct Step {
    Task task;
    std::optional<Square> last_move;
  };

  const Puzzle& puzzle;
  Prompt& prompt;
  Solver& solver;
  /// Told once whether the puzzle was solved unaided, as soon as that is known.
  std::function<void(bool is_solved)> record;
  std::vector<Step> steps = {{puzzle.task, move_to_answer(puzzle)}};
  bool has_hinted_theme = false;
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
    if (!puzzle.themes.empty() && puzzle.task.kind != opening_kind)
      prompt.tell(fmt::format("Themes: {}.", fmt::join(puzzle.themes, ", ")), Ink::faint);
    return true;
  }

  void show_board() {
    Prompt::say(render::board_text(steps.back().task.position, {true, steps.back().last_move},
                                   prompt.style()));
  }

  void answer(Square move) {
    const Task task = steps.back().task;
    if (!keeps_goal(task, move, solver)) {
      score(false);
      const Refutation refutation = refute(task, move, solver);
      const Replay punished = replay(task.position, refutation.line);
      Prompt::say(
          render::board_text(punished.end(), {.last_move = punished.moves.back()}, prompt.style()));
      prompt.tell(fmt::format("No: {}. Try again from here:", refutation.text(task)), Ink::bad);
      show_board();
      return;
    }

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

  void hint() {
    score(false);
    if (steps.size() == 1 && !puzzle.themes.empty() && !theme_hint(puzzle.themes.front()).empty() &&
        !std::exchange(has_hinted_theme, true)) {
      prompt.tell(fmt::format("{} Ask again for the move.", theme_hint(puzzle.themes.front())));
    } else {
      prompt.tell(fmt::format("Play {}.", best_goal_move(steps.back().task, solver).name()));
    }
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

void practise(const std::vector<const Puzzle*>& due, const std::filesystem::path& progress,
              std::uint64_t seed, Solver& solver) {
  Prompt prompt;
  prompt.tell(due.empty() ? "Nothing is due. Come back another day, or practise with --all."
                          : counted(due.size(), "puzzle") +
                                " to do. Type a square to play it, or ? for help.");
  std::deque<const Puzzle*> queue(due.begin(), due.end());
  std::set<const Puzzle*> shown;
  Cards cards = load_cards(progress);
  int tried = 0;
  int solved = 0;
  for (bool goes_on = true; goes_on && !queue.empty(); queue.pop_front()) {
    const Puzzle* const original = queue.front();
    const bool is_first = shown.insert(original).second;
    // Each try of an opening has the next of the four first moves.
    const std::string id = original->id();
    const Puzzle puzzle =
        from_first_move(*original, seed + static_cast<unsigned char>(id.back()) +
                                       static_cast<std::uint64_t>(cards[id].tries++));
    const auto record = [&](bool is_solved) {
      record_answer(progress, id, is_solved, this_moment());
      if (!is_first) return;
      ++tried;
      solved += is_solved ? 1 : 0;
      // Straight after its answer, a repeat would prove nothing.
      if (!is_solved && queue.size() > 1)
        queue.insert(queue.begin() + std::min(std::ssize(queue), others_before_repeat + 1),
                     original);
    };
    const std::string title = is_first ? fmt::format("Puzzle {}", shown.size()) : "Once more";
    Prompt::say('\n' + render::puzzle_heading(puzzle, title, prompt.style()));
    goes_on = Exercise{puzzle, prompt, solver, record}.play();
  }
  Prompt::say(tried > 0 ? fmt::format("\nYou solved {} of {} unaided.\n\n", solved, tried) : "\n");
}

}  // namespace outflank::cli
