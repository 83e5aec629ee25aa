#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "outflank/analysis/report.hpp"
#include "outflank/play/clock.hpp"
#include "outflank/play/levels.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// Advice on the next move.
struct Advice {
  ValuedLine best;
  std::string why;                      ///< One sentence.
  std::optional<PracticalChance> trap;  ///< If the position is lost.
};

/// The start of a game in which `side` has one to four corners, in the order that players use: a1,
/// h8, h1 and a8. Under anti a corner is a burden, so the other side gets them.
Position handicap_start(const Rules& rules, Side side, int corners);

/// It is the same in every language, so that all of a person's games are found under one name.
inline constexpr std::string_view nameless_person = "You";

/// What a player chooses before a match begins or goes on. What is not set stays as it is.
struct MatchOptions {
  std::optional<BySide<bool>> is_computer;
  std::string person;  ///< The name of the person in a game against the computer.
  std::optional<Level> level;
  /// The corners of `handicap_start`: that person's, or else Black's. No move may have been made.
  std::optional<int> handicap;
  std::optional<double> minutes;  ///< For each side.
};

/// A game being played, with all that is needed to take it up again. It is kept as a record with a
/// few more tags, so every reader of games can read it.
struct Match {
  Game game;
  BySide<bool> is_computer;
  BySide<Clock> clocks;
  Level level = Level::medium();
  bool has_coach = false;        ///< The person wants to be warned before a bad mistake.
  bool was_played_here = false;  ///< The record that it was resumed from had those tags.

  /// Takes the settings from the tags of `game`. Without those tags the game is only a place to
  /// start: its players, occasion and result are dropped, its moves count as assigned, and the
  /// computer has the side that is not to move.
  static Match resumed(Game game);
  Game record() const;
  /// Writes the record as PGN, whole or not at all. Throws std::system_error.
  void save(const std::filesystem::path& file) const;

  /// A person who plays the computer and still has no name is called `nameless_person`.
  void apply(const MatchOptions& options);
  /// A person who has played the computer in this match keeps their name, on whichever side.
  /// If a person takes over from the computer, the moves so far count as assigned.
  void seat_computer(BySide<bool> sides);
  void set_time_limit(std::optional<double> seconds_each);

  Position position() const { return replay(game).end(); }
  bool is_over() const { return game.result.ending != Ending::unstated || position().is_over(); }
  /// The side of the person, in a game against the computer.
  std::optional<Side> lone_person() const {
    if (is_computer.black == is_computer.white) return std::nullopt;
    return is_computer.black ? Side::white : Side::black;
  }
  bool has_person() const { return !is_computer.black || !is_computer.white; }

  /// It depends only on `seed` and the game so far, so it is the same after an undo or a break.
  Square computer_move(std::uint64_t seed, const Book& book, Solver& solver) const;
  /// The side to move must have a move.
  Advice hint(const Book& book, Solver& solver, Language language = {}) const;
  /// Why the legal `move` would be a mistake, or give away a corner at some cost; nothing if it
  /// would not.
  std::optional<Explanation> warning_about(Square move, Solver& solver,
                                           Language language = {}) const;

  /// Adds to the clock of the side to move, which loses the game if its time runs out.
  void charge(double seconds);
  /// Takes back the last move of a person, and any that followed. Returns false if there is none.
  bool undo();
  /// The side to move loses.
  void forfeit(Ending why);
};

/// The file in `folder` of the unfinished match that was saved last.
std::optional<std::filesystem::path> last_unfinished_match(const std::filesystem::path& folder);

/// Whether `file` is plain PGN as `Match::save` writes it. Saving over any other file that holds a
/// match, such as an archive or a collection, would destroy the rest of it.
bool is_match_file(const std::filesystem::path& file);

}  // namespace outflank
