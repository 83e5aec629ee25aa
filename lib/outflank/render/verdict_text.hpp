#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "outflank/render/text.hpp"
#include "outflank/validate/validate.hpp"

namespace outflank::render {

/// A line for a game that needs attention, and one for each repair; nothing for any other game.
std::string verdict_text(const Record& record, const Verdict& verdict, Style style);

/// A report for a spreadsheet: the headings, and a row for every game.
std::string verdict_csv_headings();
std::string verdict_csv(const Record& record, const Verdict& verdict);

struct VerdictCounts {
  std::array<std::uint64_t, all_statuses.size()> by_status{};
  std::uint64_t duplicates = 0;

  void add(const Verdict& verdict);
  std::uint64_t games() const;
  /// As "3 games: 2 ok, 1 illegal; 1 duplicate".
  std::string text() const;
};

/// What became of the games in a corrected copy.
struct CopyCounts {
  std::uint64_t written = 0;
  std::uint64_t repaired = 0;  ///< Of those that were written, as are the next.
  std::uint64_t in_doubt = 0;  ///< They need a repair, but got none.
  std::uint64_t left_out = 0;  ///< They could not be read, or the format cannot hold them.

  std::string text() const;
};

}  // namespace outflank::render
