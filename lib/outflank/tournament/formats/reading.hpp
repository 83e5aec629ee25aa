#pragma once

// The formats of results, and what their readers share.

#include <map>
#include <string>
#include <string_view>

#include "outflank/tournament/results.hpp"

namespace outflank::results_formats {

bool looks_like_elo(std::string_view text);
EventResults read_elo(std::string_view text);

bool looks_like_papp(std::string_view text);
EventResults read_papp(std::string_view text);
/// A line of PAPP's list of players, as "101 FAMILY, First {FRA}".
std::optional<Entrant> listed_player(std::string_view line);

EventResults read_table(std::string_view text);

/// Results in the making, which know their entrants again.
class Builder {
public:
  EventResults results;

  /// The place of the entrant with that number, or without one of that name, who is added if new.
  std::size_t entrant(std::optional<int> id, std::string_view name = "");
  /// Settles the winner and the discs of `pairing`, and adds it. If those disagree, the winner
  /// stands.
  void add(Pairing pairing);
  void refuse(int line, std::string_view text, std::string_view expected);

private:
  std::map<std::string, std::size_t> places_;
  std::map<std::pair<std::size_t, int>, int> seats_;  ///< The line of each entrant in each round.
};

/// Takes what is in `marks` off the start of `text`, after any spaces, and returns it.
std::string_view take_while(std::string_view& text, std::string_view marks);
/// Takes `mark` off the start of `text`, after any spaces, if it is there.
bool take_mark(std::string_view& text, std::string_view mark);
/// The two names with a space between them, and no stray ones.
std::string full_name(std::string_view family, std::string_view first);
/// "18/02/2023 - 19/02/2023" becomes "2023.02.18". Any other text stays.
std::string first_day(std::string_view date);

inline constexpr std::string_view digits = "0123456789";

}  // namespace outflank::results_formats
