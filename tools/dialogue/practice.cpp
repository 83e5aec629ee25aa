#include "outflank/words/practice.hpp"

#include <fmt/format.h>

#include "dialogue/dialogues.hpp"
#include "dialogue/exercise.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

std::string heading_of(const Assignment& assignment, render::Style style) {
  const auto& [kind, number, puzzle] = assignment;
  if (kind == Assignment::Kind::sequel) {
    const Replay way = replay(puzzle.source.game);
    const Position& before = way.positions.at(way.length() - 1);
    const bool has_passed = before.side() == puzzle.position().side();
    return (has_passed ? "" : render::turns_text(before, {way.moves.back()}) + '\n') +
           render::way_to_opening(puzzle);
  }
  const std::string title =
      kind == Assignment::Kind::repeat ? "Once more" : fmt::format("Puzzle {}", number);
  return render::puzzle_heading(puzzle, title, style);
}

}  // namespace

void practise(const Deck& deck, const SittingOptions& options, Solver& solver) {
  Sitting sitting(deck, options, this_moment());
  Prompt prompt;
  const auto outlook = [&] {
    const auto [due, unseen, wait] = sitting.outlook(this_moment());
    return words::outlook_text(Language(), due, unseen, wait);
  };
  prompt.tell(sitting.planned() == 0 ? outlook() + " To practise now, add --all."
                                     : counted(sitting.planned(), "puzzle") +
                                           " to do. Type a square to play it, or ? for help.");
  while (sitting.advance(solver)) {
    Prompt::say('\n' + heading_of(*sitting.current(), prompt.style()));
    if (!set_exercise(sitting, prompt, solver)) break;
  }
  Prompt::say("\n");
  if (sitting.tried() == 0) return;
  prompt.tell(
      fmt::format("You solved {} of {} unaided. {}", sitting.solved(), sitting.tried(), outlook()));
  Prompt::say("\n");
}

}  // namespace outflank::cli
