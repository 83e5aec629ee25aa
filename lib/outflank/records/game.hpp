#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "outflank/board/position.hpp"

namespace outflank {

/// Why a game ended, where its record says that it was not played out.
enum class Ending : std::uint8_t { unstated, resignation, time, agreement };

/// What a record says of how the game ended. Formats differ in which parts they hold.
struct Result {
  std::optional<int> black_discs;
  std::optional<int> white_discs;
  std::optional<int> margin;       ///< Black's.
  std::optional<Outcome> outcome;  ///< Black's.
  Ending ending = Ending::unstated;

  bool has_score() const { return black_discs || margin || outcome; }
  friend bool operator==(const Result&, const Result&) = default;
};

/// WTHOR's note of Black's discs under perfect play from the position with that many empties.
struct TheoreticalScore {
  int empties;
  int black_discs;

  friend bool operator==(TheoreticalScore, TheoreticalScore) = default;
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
  Result result;
  std::optional<TheoreticalScore> theoretical;

  bool has_usual_start() const { return start == Position(start.rules()); }
  friend bool operator==(const Game&, const Game&) = default;
};

/// Where a record stands.
struct Origin {
  std::string file;
  int game = 0;             ///< From 1.
  std::optional<int> line;  ///< On which the record begins; binary files have none.
};

/// One game of an input, or what stands in its place.
struct Record {
  Origin origin;
  Game game;
  /// Why the record cannot be read. The game then holds only what came before the fault.
  std::optional<std::string> fault;
};

}  // namespace outflank
