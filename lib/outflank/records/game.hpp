#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "outflank/board/position.hpp"
#include "outflank/records/result.hpp"

namespace outflank {

struct Tag {
  std::string name;
  std::string value;

  friend bool operator==(const Tag&, const Tag&) = default;
};

/// WTHOR's note of Black's discs under perfect play from the position with that many empties.
struct TheoreticalScore {
  int empties;
  int black_discs;

  friend bool operator==(TheoreticalScore, TheoreticalScore) = default;
};

struct Annotation;

/// Moves that might have been played in place of one, and those after it. They need not be legal.
struct Variation {
  Line moves;
  std::vector<Annotation> annotations;  ///< As those of a game.

  friend bool operator==(const Variation&, const Variation&) = default;
};

/// What an analyst says of one move.
struct Annotation {
  std::string mark;            ///< Such as "?".
  std::vector<int> glyphs;     ///< The numbered marks of PGN that have no sign, as 14 for "$14".
  std::optional<Score> value;  ///< For the mover.
  std::string comment;         ///< It may have several lines.
  std::vector<Variation> variations;

  friend bool operator==(const Annotation&, const Annotation&) = default;
};

/// A game as it was written down: its moves need not be legal. A position is a game with no moves.
/// All text is valid UTF-8, and empty where the record gives none.
struct Game {
  Position start;
  Line moves;  ///< Forced passes may be written or left out.
  std::string black;
  std::string white;
  std::string event;
  std::string site;
  std::string round;
  std::string date;
  std::string comment;
  Result result;
  std::optional<TheoreticalScore> theoretical;
  std::vector<Tag> other_tags;  ///< Ratings, clocks and whatever else the record names.
  /// For the first moves, passes not counted. The variations of a pass go with the move after it,
  /// so there may be one more than there are moves. PGN and SGF hold them, and GGF the comments.
  std::vector<Annotation> annotations;
  bool had_move_times = false;  ///< The record had times or values of moves, which are not kept.

  bool has_notes_on_moves() const {
    return std::ranges::any_of(annotations,
                               [](const Annotation& each) { return each != Annotation(); });
  }
  std::string& player(Side side) { return side == Side::black ? black : white; }
  const std::string& player(Side side) const { return side == Side::black ? black : white; }
  bool has_usual_start() const { return start == Position(start.rules()); }
  friend bool operator==(const Game&, const Game&) = default;
};

/// How a game's comment says that its moves were changed by a repair that no person has confirmed.
inline constexpr std::string_view repair_note = "Repaired: ";

/// Where a record stands.
struct Origin {
  std::string file;
  int game = 0;             ///< From 1.
  std::optional<int> line;  ///< On which the record begins; binary files have none.

  /// As "club.pgn:17: game 2".
  std::string text() const;
};

/// A word among the moves that is no square, such as "4c".
struct Slip {
  std::size_t index;  ///< The number of `Game::moves` before it.
  std::string text;
};

/// One game of an input, or what stands in its place.
struct Record {
  Origin origin;
  Game game;
  /// Why the record cannot be read. The game then holds only what could be.
  std::optional<std::string> fault;
  std::vector<std::string> remarks;  ///< Oddities that did not stop the reading.
  std::vector<Slip> slips;           ///< None, unless they are all that is wrong with the record.
};

}  // namespace outflank
