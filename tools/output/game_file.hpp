#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "outflank/records/writer.hpp"

namespace outflank::cli {

/// For a tool that writes records only on request: the format `chosen` by --to, or else that one of
/// `formats` which the extension of -o names. Empty for none.
std::string requested_format(const std::string& chosen, const OutputOptions& output,
                             const std::vector<std::string>& formats);

/// Writes games in one format, and tells the user what that format could not hold.
class GameFile {
public:
  /// `path` is empty for standard output. Without a `format`, the path's extension names it, or
  /// else it is PGN. Name files go beside the path.
  GameFile(Console& console, std::string path, std::string_view format);

  /// A game that the format cannot hold is a fault, and is left out.
  void add(const Origin& origin, const Game& game);
  /// Puts a line of remark before the next game, if the format has no other place for a comment.
  void add_note(std::string_view note);
  std::uint64_t count() const { return count_; }
  void finish();

private:
  void write(std::string_view bytes);

  Console& console_;
  std::string path_;
  std::string_view format_;
  std::unique_ptr<Writer> writer_;
  AtomicFile* file_ = nullptr;
  std::uint64_t count_ = 0;
  std::map<std::string, std::uint64_t> games_by_omission_;
};

}  // namespace outflank::cli
