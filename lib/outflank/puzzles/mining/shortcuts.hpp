#pragma once

// Rules of thumb that pick a move without reading the board. If one of them keeps finding the
// answer, a pupil learns that rule in place of the game.

#include <bitset>
#include <cstdint>
#include <deque>
#include <initializer_list>

#include "outflank/puzzles/deck.hpp"

namespace outflank {

/// Each picks the only move on offer that fits its name. Squares beside a corner are tried both as
/// they are named, and only while that corner is empty.
enum class Shortcut : std::uint8_t {
  corner,
  no_x_square,
  no_x_or_c_square,
  x_square,
  on_edge,
  off_edge,
  fewest_flips,
  most_flips
};
inline constexpr std::size_t shortcut_count = static_cast<std::size_t>(Shortcut::most_flips) + 1;
using Shortcuts = std::bitset<shortcut_count>;

constexpr Shortcuts shortcuts(std::initializer_list<Shortcut> some) {
  unsigned long long bits = 0;
  for (const Shortcut each : some) bits |= 1ULL << static_cast<unsigned>(each);
  return {bits};
}

/// Those that pick `answer`, and none of the other `choices`.
Shortcuts shortcuts_to(const Position& position, SquareSet choices, Square answer);
inline Shortcuts shortcuts_to(const Puzzle& puzzle) {
  return shortcuts_to(puzzle.position(), puzzle.task.choices(), puzzle.solution());
}

/// Watches a series of puzzles, so that no shortcut solves more than three of any ten in a row.
class ShortcutWatch {
public:
  /// Those that must not solve the next puzzle.
  Shortcuts used_up() const;
  void add(Shortcuts of_next);

private:
  std::deque<Shortcuts> latest_;
};

/// Moves each puzzle that a `ShortcutWatch` objects to back, to the first place where it does not.
/// Those that find no such place are left out.
Deck without_runs_of_shortcuts(Deck deck);

}  // namespace outflank
