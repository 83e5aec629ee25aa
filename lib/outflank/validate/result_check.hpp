#pragma once

#include <cstdint>
#include <string>

#include "outflank/records/game.hpp"

namespace outflank {

/// Discs as a score sheet gives them.
struct DiscCount {
  int black;
  int white;

  /// The discs on the board.
  static DiscCount plain(const Position& position);
  /// By tournament rules: the empty squares widen the winner's margin, and are halved in a draw.
  static DiscCount awarded(const Position& position);

  std::string text() const;
  friend bool operator==(DiscCount, DiscCount) = default;
};

enum class ResultFit : std::uint8_t {
  agrees,           ///< Also when no result was recorded.
  without_empties,  ///< It counts the discs on the board, and leaves out the empty squares.
  colours_swapped,
  differs,
};

/// How a recorded result compares with the finished game at `end`.
ResultFit check_result(const Result& result, const Position& end);

/// The recorded result in words that fit after "the record says".
std::string describe(const Result& result, const Rules& rules);

}  // namespace outflank
