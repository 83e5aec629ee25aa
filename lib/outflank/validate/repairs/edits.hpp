#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "outflank/board/position.hpp"

namespace outflank {

/// Undoes one slip on a score sheet. Moves are numbered from 1, as they were written.
struct Edit {
  enum class Kind : std::uint8_t { wrong_square, missing, extra, doubled, exchanged };
  Kind kind;
  int number;
  Square written;    ///< Not for a missing move.
  Square meant;      ///< For a wrong square or a missing move.
  int other_number;  ///< For an exchange.

  std::string describe() const;
  /// How seldom people make this very slip: the negative logarithm of a judged chance.
  double rarity() const;
};

/// A list of moves that is legal to its end.
struct Reading {
  std::vector<Square> moves;
  std::vector<Edit> edits;
  Position end;
};

/// Reports every reading that is exactly `edit_count` edits away from `written`, some of them more
/// than once, until `report` returns false. The work is bounded: the result is false if it stopped
/// early.
bool find_readings(const Position& start, const std::vector<Square>& written, int edit_count,
                   const std::function<bool(const Reading&)>& report);

}  // namespace outflank
