#pragma once

// Spaced repetition: a puzzle that is solved waits ever longer, and one that is missed starts
// again.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "outflank/puzzles/deck.hpp"

namespace outflank {

using Moment = std::chrono::sys_seconds;

inline Moment this_moment() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// One player's record with one puzzle.
struct Card {
  int tries = 0;
  int solved = 0;  ///< Without a wrong move or a hint.
  int step = 0;    ///< On the ladder of waits; 0 after a miss.
  Moment due;

  void record(bool is_solved, Moment now);
  /// When the answer was given that set `due`.
  Moment answered() const;
};

/// The cards, by puzzle id, so they serve every deck that has the puzzle.
using Cards = std::map<std::string, Card>;

/// The cards in the bytes of a progress file. Throws `KeptFileError`, which names the file as
/// `name`.
Cards unpack_cards(std::string_view bytes, std::string_view name);

/// No cards, if there is no such file. Throws `KeptFileError`.
Cards load_cards(const std::filesystem::path& path);
/// Adds one answer to the file, without losing any that another process adds meanwhile. If it
/// throws, the file is as it was.
void record_answer(const std::filesystem::path& path, const std::string& id, bool is_solved,
                   Moment now);

/// The puzzles that are due, the longest waiting first, then the new ones in the deck's order.
std::vector<const Puzzle*> puzzles_for(Moment now, const Deck& deck, const Cards& cards);

struct ThemeProgress {
  std::string theme;  ///< "all" for the whole deck.
  int puzzles = 0;
  int seen = 0;
  int learned = 0;  ///< Solved at the last try.
  int due = 0;
  std::int64_t tries = 0;
  std::int64_t solved = 0;
};
/// The themes by name, then the whole deck.
std::vector<ThemeProgress> progress_by_theme(Moment now, const Deck& deck, const Cards& cards);

}  // namespace outflank
