#pragma once

// What the headings of a spreadsheet of results say about its columns.

#include <optional>
#include <string_view>

#include "outflank/records/text/table.hpp"

namespace outflank::results_formats {

/// The headings of the columns that tell the colours, beside "Player 1" and "Player 2".
inline constexpr std::string_view who_has_black = "WhoHasBlack";
inline constexpr std::string_view who_has_white = "WhoHasWhite";
inline constexpr std::string_view first_players_colour = "FirstPlayersColour";

struct ResultHeadings {
  /// Each has the name that it would have in a table of games, or is one of the three above,
  /// "BlackId" or "WhiteId". Without `has_colours`, the first player stands as Black.
  Row fields;
  char separator;
  bool has_colours;
  bool has_white_first = false;  ///< A result then has White's discs first, too.
  bool is_by_player = false;  ///< With "Opponent", a game may have a row for each of its players.
  bool has_running_points = false;   ///< Each player's so far, as a list of pairings shows them.
  bool has_discs_by_colour = false;  ///< They are headed "Black discs", and not such as "Score 1".
};

/// None unless `text` begins with headings for two players.
std::optional<ResultHeadings> result_headings_in(std::string_view text);

/// A long table may have headings again. A row with a round or a score is none, even if its players
/// are called "Player A" and "Player B".
std::optional<ResultHeadings> later_headings_in(const Row& cells, std::string_view row);

}  // namespace outflank::results_formats
