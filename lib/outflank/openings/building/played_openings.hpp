#pragma once

// The openings of games and of prepared lines, as a book counts them.

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "outflank/openings/book_format.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {

/// A book has no position with fewer empty squares. Soon after, a solve is quick.
inline constexpr int least_book_empties = 25;

/// Whether it is early enough, and played by the standard rules.
bool belongs_in_book(const Position& position);

struct RecordedLine {
  Replay played;            ///< From the game's start, and up to any illegal move.
  std::set<int> bad_moves;  ///< The indices of the moves that are marked "?" or "??".
};

/// The main line of `game`, and then each variation.
std::vector<RecordedLine> lines_of(const Game& game);

/// The positions that a book is to cover, with how often each was reached and what was played. It
/// also lists its games, so that a book which is given one of them again does not count it twice.
class PlayedOpenings {
public:
  struct Played {
    int games = 0;
    std::string moves;  ///< For each that went on, the index of its square, turned as the key is.
  };

  /// With the games of an earlier `list`.
  explicit PlayedOpenings(std::string_view list = "");

  /// The main line and variations of one game. A position counts once, however many of them have
  /// it.
  void add(const Game& recorded);
  /// Adds those games of `other` that are not here yet.
  void merge(const PlayedOpenings& other);

  bool empty() const { return positions_.empty(); }
  const auto& positions() const { return positions_; }
  /// Mirror moves are all there, each with the games of all.
  std::map<Square, int> games_by_move(book_format::Key key) const;
  /// A line for each game: a hash of its players, event, round and date; its start, or "-" for the
  /// usual one; and the transcript of each of its lines, as far as a book goes.
  std::string list() const;

private:
  void add_listed(std::string_view game);

  std::multiset<std::string> games_;
  std::unordered_map<book_format::Key, Played, book_format::KeyHash> positions_;
};

}  // namespace outflank
