#pragma once

#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "outflank/records/write.hpp"

namespace outflank::cli {

/// For a tool that writes games only on request: the format `chosen` by --to, or else that one of
/// `formats` which the extension of -o names. Empty for none.
std::string requested_format(const std::string& chosen, const OutputOptions& output,
                             std::string_view formats);

/// Writes games in one format, and tells the user what that format could not hold.
class GameFile {
public:
  /// Without a `format`, the extension of the file names it, or else it is PGN.
  GameFile(Console& console, const OutputOptions& output, std::string_view format,
           const NameLists& lists = {});

  /// A game that the format cannot hold is a fault, and is left out.
  void add(const Origin& origin, const Game& game);
  GameWriter& writer() { return writer_; }
  /// Returns the number of games.
  std::uint64_t finish();

private:
  Console& console_;
  std::string path_;
  std::string format_;
  AtomicFile* file_;  ///< Null for standard output.
  GameWriter writer_;
};

}  // namespace outflank::cli
