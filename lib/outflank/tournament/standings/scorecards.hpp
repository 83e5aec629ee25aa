#pragma once

// What each player did in each round of an event.

#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/tournament/results.hpp"

namespace outflank {

struct RoundEntry {
  enum class Kind : std::uint8_t { game, forfeit, bye };

  Kind kind;
  std::optional<int> round;
  double points;
  std::optional<double> discs;
  /// Places among the pairings and the entrants. They mean nothing for a bye.
  std::size_t pairing = 0;
  std::size_t opponent = 0;
};

struct Totals {
  double points = 0;
  std::optional<double> discs = 0;  ///< Not known unless they are for every game.

  void add(double more_points, std::optional<double> more_discs);
};

struct Scorecard {
  std::vector<RoundEntry> entries;  ///< A round that was missed has none.
  Totals play_offs;
  bool is_in_play_offs = false;
  bool has_withdrawn = false;
  /// Where the results show that there was a bye but not when, the rounds in which it may be.
  std::vector<int> possible_byes;

  Totals total() const;
  int count(RoundEntry::Kind kind) const;
};

struct Scorecards {
  std::vector<Scorecard> cards;  ///< By entrant.
  /// Of the rounds that count, in order. Empty unless every game has one.
  std::vector<int> round_numbers;
  int rounds = 0;        ///< No card has more entries.
  int most_entries = 0;  ///< On any one card. It is fewer if everybody has sat out a round.
  ByeScore bye_score;
  bool table_has_play_offs = false;  ///< Their points and discs are in the results' own table.
};

/// Play-offs, games without a result and PAPP's open round have no entries. A forfeit gives the
/// winner the discs of a bye.
///
/// Results that list no byes are taken to have as many as the points in their table call for. Those
/// that list no withdrawals are taken to have one for each player who is not in the last round, and
/// has missed more rounds than somebody else.
Scorecards scorecards_of(const EventResults& results);

}  // namespace outflank
