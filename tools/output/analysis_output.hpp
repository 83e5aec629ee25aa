#pragma once

#include <optional>
#include <string>

#include "job/ordered_work.hpp"
#include "outflank/archive/explorer.hpp"
#include "outflank/archive/habits.hpp"
#include "output/game_file.hpp"
#include "output/page_file.hpp"

namespace outflank::cli {

/// Writes analyses in the forms that were asked for: game by game, or summed up as a player's
/// habits.
class AnalysisOutput {
public:
  struct Options {
    OutputOptions output;
    std::string format;  ///< Of annotated records; empty for none.
    std::string html;
    bool is_summary = false;
  };
  AnalysisOutput(Console& console, Options options);

  /// Renders one game. Any thread may call it.
  Delivery prepare(Record record, GameReport report, std::optional<Side> player,
                   const std::optional<Departure>& departure);
  std::uint64_t count() const { return count_; }
  /// A summary is headed with the `player`, and ends with the `command`.
  void finish(std::string_view player, std::string_view command);

private:
  bool prints_text() const {
    return !console_.wants_json() && !copy_ && (!page_ || !options_.output.file.empty());
  }

  Console& console_;
  Options options_;
  std::optional<GameFile> copy_;
  std::optional<PageFile> page_;
  Habits habits_;
  std::uint64_t count_ = 0;
};

}  // namespace outflank::cli
