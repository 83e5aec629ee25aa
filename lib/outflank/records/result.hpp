#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "outflank/board/position.hpp"

namespace outflank {

/// Discs as a score sheet gives them.
struct DiscCount {
  int black;
  int white;

  /// The discs on the board.
  static DiscCount plain(const Position& position);
  /// The same, `with_empties`.
  static DiscCount awarded(const Position& position);

  /// By tournament rules: the empty squares widen the winner's margin, and are halved in a draw.
  DiscCount with_empties(const Rules& rules) const;
  /// The board has room for so many discs.
  bool fits(const Rules& rules) const { return black + white <= rules.square_count(); }
  /// Black's. Under anti, fewer discs are a lead.
  int margin(const Rules& rules) const {
    return rules.goal == Goal::most_discs ? black - white : white - black;
  }
  std::string text() const;
  friend bool operator==(DiscCount, DiscCount) = default;
};

/// Why a game ended, where its record says that it was not played out.
enum class Ending : std::uint8_t { unstated, resignation, time, agreement };

/// What a record says of how the game ended. Formats differ in which parts they hold.
struct Result {
  std::optional<int> black_discs;
  std::optional<int> white_discs;
  std::optional<int> margin;       ///< Black's.
  std::optional<Outcome> outcome;  ///< Black's.
  Ending ending = Ending::unstated;
  std::string unread;  ///< What else the record says of the result, if that cannot be understood.

  bool has_score() const { return black_discs || white_discs || margin || outcome; }
  /// Whether nothing here contradicts `discs`.
  bool allows(DiscCount discs, const Rules& rules) const;

  /// The disc counts, for a game that stops at `end`: those on the board if it is over and nothing
  /// here contradicts them, otherwise those that are stated or follow from the margin.
  std::optional<DiscCount> discs(const Position& end) const;

  /// The discs, and Black's margin and outcome, in a game that stops at `end`: as played out, or
  /// else as recorded.
  std::optional<DiscCount> counted_discs(const Position& end) const;
  std::optional<int> black_margin(const Position& end) const;
  std::optional<Outcome> black_outcome(const Position& end) const;

  /// In words that fit after "the record says".
  std::string describe(const Rules& rules) const;

  friend bool operator==(const Result&, const Result&) = default;
};

/// What `result` would say if each player had had the other colour.
Result with_sides_exchanged(Result result);

}  // namespace outflank
