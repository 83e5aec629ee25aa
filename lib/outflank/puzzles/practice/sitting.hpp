#pragma once

// One practice with one deck: which puzzle comes next. The prompt and the page both follow it.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "outflank/puzzles/mining/shortcuts.hpp"
#include "outflank/puzzles/practice/opening_lines.hpp"
#include "outflank/puzzles/practice/response.hpp"
#include "outflank/puzzles/practice/schedule.hpp"
#include "outflank/puzzles/practice/skill.hpp"

namespace outflank {

struct SittingOptions {
  CardStore progress;        ///< Each try is added to it at once.
  std::optional<int> count;  ///< The most different puzzles. A line of an opening is one.
  bool takes_all = false;    ///< Even those that are not due.
  bool adapts = false;       ///< New puzzles are chosen by the pupil's `Skill`.
  std::uint64_t seed = 1;    ///< For the first move and the replies of an opening.
  Opposition opposition;     ///< As for `OpeningLines`.
};

struct Assignment {
  enum class Kind : std::uint8_t {
    first,   ///< A puzzle, or the start of a line.
    sequel,  ///< The next position of a line.
    repeat   ///< One that was missed or skipped.
  };

  Kind kind;
  int number;     ///< Of the different puzzles and lines that were begun so far.
  Puzzle puzzle;  ///< An opening is turned to follow the moves that were played.
};

/// Puzzles that are due come first, and then new ones. One that is missed comes back after three
/// others, or at the end, until it is solved. One that is skipped comes back once, at the end. The
/// puzzles of a repertoire are set as whole lines.
class Sitting {
public:
  /// `deck` has to outlive the sitting. Throws `KeptFileError` if the progress cannot be read.
  Sitting(const Deck& deck, SittingOptions options, Moment now);

  /// Goes on to the next assignment, and returns false if there is none. Unless a try was recorded,
  /// the one before counts as skipped.
  bool advance(Solver& solver);
  /// Null before the first, and after the last.
  const Assignment* current() const { return current_ ? &current_->assignment : nullptr; }

  /// Says whether the current puzzle was solved unaided, as soon as that is known. Only the first
  /// call for each assignment counts.
  void record(bool is_solved, Moment now);
  /// Says with which of its answers the current puzzle ended. Returns whether a line goes on from
  /// there, in which case its next position is the next assignment.
  bool follow(Square answer);
  /// Does both of those, as far as the `response` to a move settles the current puzzle. Returns
  /// whether a line goes on.
  bool take(const Response& response, Moment now);
  /// The player has asked for the answer. That is a miss, and a line goes on from the solution.
  void give_up(Moment now);

  /// How many different puzzles were waiting at the start, up to the count.
  int planned() const { return planned_; }
  /// Of the different puzzles, by the first try at each.
  int tried() const { return static_cast<int>(tried_.size()); }
  int solved() const { return solved_; }
  ThemeProgress progress(Moment now) const { return progress_by_theme(now, deck_, cards_).back(); }
  Outlook outlook(Moment now) const { return outlook_for(now, deck_, cards_); }

private:
  struct Turn {
    const Puzzle* original;
    Assignment assignment;
    bool is_recorded = false;
    bool is_followed = false;
  };
  struct Repeat {
    const Puzzle* puzzle;
    int turn;  ///< At which it comes back, unless nothing else is left before.
  };

  void leave(const Turn& turn);
  std::optional<Turn> choose(Solver& solver);
  const Puzzle& choose_first(Solver& solver);
  Turn turn_for(const Puzzle& puzzle, Assignment::Kind kind) const;
  /// The opening puzzles that lines should lead to: those that are due, or else the new ones.
  OpeningLines::Puzzles wanted_openings() const;
  bool is_new(const Puzzle& puzzle) const { return card_of(puzzle, cards_) == nullptr; }

  const Deck& deck_;
  SittingOptions options_;
  Cards cards_;
  OpeningLines lines_;
  Skill skill_;
  ShortcutWatch watch_;
  Random random_;
  std::vector<const Puzzle*> waiting_;  ///< Not yet set. The due ones come first.
  std::vector<Repeat> repeats_;
  std::optional<Turn> current_;
  std::optional<Turn> sequel_;
  std::set<const Puzzle*> tried_;
  int planned_ = 0;
  int turn_ = 0;
  int begun_ = 0;
  int solved_ = 0;
};

}  // namespace outflank
