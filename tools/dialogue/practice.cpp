#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dialogue/dialogues.hpp"
#include "dialogue/exercise.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/puzzles/skill.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

/// A missed puzzle comes back once before the practice ends, after this many others.
constexpr int others_before_repeat = 3;

class Practice {
public:
  Practice(const Deck& deck, const PracticeSettings& settings, Solver& solver)
      : settings_(settings),
        solver_(solver),
        cards_(load_cards(settings.progress)),
        skill_(deck, cards_),
        waiting_(puzzles_for(this_moment(), deck, settings.takes_all ? Cards() : cards_)),
        count_(std::min(settings.count, static_cast<int>(waiting_.size()))) {}

  void run() {
    prompt_.tell(count_ == 0 ? "Nothing is due. Come back another day, or practise with --all."
                             : counted(count_, "puzzle") +
                                   " to do. Type a square to play it, or ? for help.");
    for (bool goes_on = true; goes_on && (begun_ < count_ || !repeats_.empty()); ++turn_) {
      const bool is_repeat =
          !repeats_.empty() && (repeats_.begin()->first <= turn_ || begun_ == count_);
      goes_on = is_repeat ? set(*repeats_.extract(repeats_.begin()).mapped(), false)
                          : set(take_next(), true);
    }
    Prompt::say(tried_ > 0 ? fmt::format("\nYou solved {} of {} unaided.\n\n", solved_, tried_)
                           : "\n");
  }

private:
  const Puzzle& take_next() {
    const bool adapts = settings_.adapts && !settings_.takes_all;
    const auto next = waiting_.begin() +
                      static_cast<std::ptrdiff_t>(adapts ? skill_.choose(waiting_, cards_) : 0);
    const Puzzle* puzzle = *next;
    waiting_.erase(next);
    ++begun_;
    return *puzzle;
  }

  /// Returns false if the player has had enough.
  bool set(const Puzzle& original, bool is_first) {
    const std::string id = original.id();
    const Puzzle puzzle = for_try(original, settings_.seed, cards_[id].tries++);
    const auto record = [&](bool is_solved) {
      record_answer(settings_.progress, id, is_solved, this_moment());
      if (!is_first) return;
      ++tried_;
      solved_ += is_solved ? 1 : 0;
      skill_.record(original, is_solved);
      // Straight after its answer, a repeat would prove nothing.
      if (!is_solved && (begun_ < count_ || !repeats_.empty()))
        repeats_.emplace(turn_ + others_before_repeat + 1, &original);
    };
    const std::string title = is_first ? fmt::format("Puzzle {}", begun_) : "Once more";
    Prompt::say('\n' + render::puzzle_heading(puzzle, title, prompt_.style()));
    return set_exercise(puzzle, prompt_, solver_, record);
  }

  const PracticeSettings& settings_;
  Solver& solver_;
  Prompt prompt_;
  Cards cards_;
  Skill skill_;
  std::vector<const Puzzle*> waiting_;
  std::map<int, const Puzzle*> repeats_;  ///< By the turn at which they come back.
  int count_;
  int turn_ = 0;
  int begun_ = 0;
  int tried_ = 0;
  int solved_ = 0;
};

}  // namespace

void practise(const Deck& deck, const PracticeSettings& settings, Solver& solver) {
  Practice(deck, settings, solver).run();
}

}  // namespace outflank::cli
