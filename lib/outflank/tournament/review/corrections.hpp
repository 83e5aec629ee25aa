#pragma once

// The changes that a director makes to the moves of a score sheet.

#include <cstdint>
#include <optional>

#include "outflank/records/game.hpp"

namespace outflank {

struct SheetCorrection {
  enum class Kind : std::uint8_t {
    change,      ///< The `moves` take the place of the one with that `number`.
    insert,      ///< They come before it.
    remove,      ///< That move goes. There are no `moves`.
    append,      ///< The `moves` come after the last. There is no `number`.
    replace_all  ///< They take the place of all. There is no `number`.
  };

  Kind kind;
  std::optional<int> number;  ///< From 1, among the `numbered_moves`.
  Line moves;
};

/// The moves as they are numbered on a sheet, so without passes. A word that is no square takes a
/// number too, and stands here as a pass.
Line numbered_moves(const Record& sheet);

/// The `numbered_moves` of a sheet after the `correction`, legal or not. Other words that are no
/// squares keep their places. Nothing, if the correction does not have the parts that its kind
/// needs, names a move that the sheet lacks, or leaves no move.
std::optional<Line> corrected_moves(Line moves, const SheetCorrection& correction);

}  // namespace outflank
