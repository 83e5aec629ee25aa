#pragma once

// How the names of players, and their counts of discs, are told from other typed words.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// A longer line is no caption.
inline constexpr std::size_t longest_caption = 200;
/// The marks that may stand round a caption or a name, those of Markdown among them.
inline constexpr std::string_view decorations = " \t*_#>|`\"=-,;:";

/// Whether `text` may be a name. Up to `casual` words may be all in lower case.
bool is_name(std::string_view text, std::size_t casual);

/// Whether two numbers are the counts of a game that got far, and not a day and a month.
bool are_disc_counts(int first, int second);

/// Whether `line` says how somebody's game ended, as "Bo Chan resigned" and "Ann beat Bo" do.
bool tells_of_player(std::string_view line);

/// What may stand between a player and a colour, with spaces between them.
inline constexpr std::string_view words_before_colour =
    "as had has is was played playing plays with";

struct Colour {
  std::string player;
  Side side;
};
/// What a line such as "Ann played black" says.
std::optional<Colour> colour_told_in(std::string_view line);

/// "Ann won", for an `aside` such as "(winner)" that stands after that `player`. Empty if it tells
/// no outcome.
std::string outcome_of_aside(std::string_view player, std::string_view aside);

/// The players of a line such as "Ann Lee - Bo Ray". Titles have that form too, so there are none
/// if a word suggests an event or an opening.
std::vector<Tag> players_across_dash(std::string_view line);

/// People also write "White: should have resigned" or "Black: Ann (39)". This keeps of the players
/// what is a name, keeps other words as a comment, makes a result of two counts, and gives the
/// players the colours that a comment tells.
void tidy_players(std::vector<Tag>& fields);

}  // namespace outflank
