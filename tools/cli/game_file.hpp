#pragma once

#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "outflank/records/write.hpp"

namespace outflank::cli {

/// Writes games in one format, and tells the user what that format could not hold.
class GameFile {
public:
  /// The form of `output` is a format of games.
  GameFile(Console& console, Output output, const NameLists& lists = {});

  /// A game that the format cannot hold is a fault, and gives false. One whose names could not be
  /// decoded throws std::invalid_argument.
  bool add(const Origin& origin, const Game& game);
  GameWriter& writer() { return writer_; }
  /// Returns the number of games. Throws std::invalid_argument if they cannot share one file.
  std::uint64_t finish();

private:
  Console& console_;
  Output output_;
  AtomicFile* file_;  ///< Null for standard output.
  GameWriter writer_;
};

}  // namespace outflank::cli
