#include "dialogue/practice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "dialogue/exercise.hpp"
#include "outflank/puzzles/schedule.hpp"
#include "outflank/render/puzzle_text.hpp"

namespace outflank::cli {
namespace {

/// A missed puzzle comes back once before the practice ends, after this many others.
constexpr std::ptrdiff_t others_before_repeat = 3;

}  // namespace

void practise(const std::vector<const Puzzle*>& due, const std::filesystem::path& progress,
              Solver& solver) {
  Prompt prompt;
  prompt.tell(due.empty() ? "Nothing is due. Come back another day, or practise with --all."
                          : counted(due.size(), "puzzle") +
                                " to do. Type a square to play it, or ? for help.");
  std::deque<const Puzzle*> queue(due.begin(), due.end());
  std::set<const Puzzle*> shown;
  int tried = 0;
  int solved = 0;
  for (bool goes_on = true; goes_on && !queue.empty(); queue.pop_front()) {
    const Puzzle& puzzle = *queue.front();
    const bool is_first = shown.insert(&puzzle).second;
    const auto record = [&](bool is_solved) {
      record_answer(progress, puzzle.id(), is_solved, this_moment());
      if (!is_first) return;
      ++tried;
      solved += is_solved ? 1 : 0;
      // Straight after its answer, a repeat would prove nothing.
      if (!is_solved && queue.size() > 1)
        queue.insert(queue.begin() + std::min(std::ssize(queue), others_before_repeat + 1),
                     &puzzle);
    };
    const std::string title = is_first ? fmt::format("Puzzle {}", shown.size()) : "Once more";
    Prompt::say('\n' + render::puzzle_heading(puzzle, title, prompt.style()));
    goes_on = Exercise(puzzle, prompt, solver, record).play();
  }
  Prompt::say(tried > 0 ? fmt::format("\nYou solved {} of {} unaided.\n\n", solved, tried) : "\n");
}

}  // namespace outflank::cli
