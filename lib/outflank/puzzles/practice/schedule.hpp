#pragma once

// Spaced repetition: a puzzle that is solved waits ever longer, and one that is missed starts
// again.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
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
  Moment answered;          ///< When it was last tried.
  std::int64_t serial = 0;  ///< The number of that try among all of the player's; 0 if unknown.

  /// Whether the player has just been shown the answer: the puzzle was missed minutes ago, and the
  /// `latest` of all tries is still its own. Solving it now does not count as learning it.
  bool is_fresh(Moment now, std::int64_t latest) const;
  /// Adds a try, which comes after the one numbered `latest`.
  void record(bool is_solved, Moment now, std::int64_t latest);
};

/// The cards, by `card_key`, so they serve every deck that has the puzzle.
using Cards = std::map<std::string, Card>;

/// The puzzle's id. For an opening, a space and its answers follow, so that a move which is new to
/// a repertoire has to be learned anew.
std::string card_key(const Puzzle& puzzle);
/// The id of the puzzle that the card with that `key` is for.
inline std::string id_in(const std::string& key) {
  return key.substr(0, key.find(' '));
}
/// Null if the puzzle has never been tried. A file of format 1 does not say which answers an
/// opening had, so such a card serves whichever it has now, until the next try.
const Card* card_of(const Puzzle& puzzle, const Cards& cards);
/// The highest `serial`.
std::int64_t latest_try(const Cards& cards);
void add_try(Cards& cards, const Puzzle& puzzle, bool is_solved, Moment now);

/// The cards in the bytes of a progress file. Throws `KeptFileError`, which names the file as
/// `name`.
Cards unpack_cards(std::string_view bytes, std::string_view name);

/// No cards, if there is no such file. Throws `KeptFileError`.
Cards load_cards(const std::filesystem::path& path);
/// Adds one try to the file, without losing any that another process adds meanwhile, and returns
/// all that the file then has. If it throws, the file is as it was.
Cards record_try(const std::filesystem::path& path, const Puzzle& puzzle, bool is_solved,
                 Moment now);

/// Whether `card` has a later try than `other`, or else more tries.
inline bool is_later(const Card& card, const Card& other) {
  return std::pair(card.answered, card.tries) > std::pair(other.answered, other.tries);
}
/// Adds the `cards` to the file, except where it has a later one. It is as safe as `record_try`.
void merge_cards(const std::filesystem::path& path, const Cards& cards);

/// Where one player's cards are kept. The two functions do as `load_cards` and `record_try`.
struct CardStore {
  std::function<Cards()> load;
  std::function<Cards(const Puzzle&, bool is_solved, Moment now)> record_try;

  static CardStore in_file(const std::filesystem::path& path);
};

/// The puzzles that are due, the longest waiting first, then the new ones in the deck's order.
std::vector<const Puzzle*> puzzles_for(Moment now, const Deck& deck, const Cards& cards);

/// What is left to do in a deck.
struct Outlook {
  int due = 0;
  int unseen = 0;
  std::optional<std::chrono::seconds> wait;  ///< Until the first of the other puzzles is due.

  /// How many can be drilled now.
  int ready() const { return due + unseen; }
};
Outlook outlook_for(Moment now, const Deck& deck, const Cards& cards);

struct ThemeProgress {
  std::string theme;  ///< "all" for the whole deck.
  int puzzles = 0;
  int seen = 0;
  int learned = 0;  ///< Solved since the last miss, and not just after it.
  int due = 0;
  std::int64_t tries = 0;
  std::int64_t solved = 0;
};
/// The themes by name, then the whole deck.
std::vector<ThemeProgress> progress_by_theme(Moment now, const Deck& deck, const Cards& cards);

}  // namespace outflank
