#include "outflank/words/practice.hpp"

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
    if (!set_exercise(sitting, prompt, solver)) break;
  }
  Prompt::print("\n");
  if (sitting.tried() == 0) return;
  prompt.tell_all({say("You solved {solved} of {n} unaided.",
                       {{"solved", sitting.solved()}, {"n", sitting.tried()}}),
                   outlook()});
  Prompt::print("\n");
}

}  // namespace outflank::cli
