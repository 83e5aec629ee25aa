#pragma once

// The formats of results, and what their readers share.

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "outflank/tournament/results.hpp"

namespace outflank::results_formats {

bool looks_like_elo(std::string_view text);
EventResults read_elo(std::string_view text);

bool looks_like_papp(std::string_view text);
EventResults read_papp(std::string_view text);

bool looks_like_json(std::string_view text);
EventResults read_flipthedisc(std::string_view text);

EventResults read_table(std::string_view text);

/// Results in the making, which know their entrants again.
class Builder {
public:
  EventResults results;

  /// The place of the entrant with that number, or without one of that name, who is added if new.
  std::size_t entrant(std::optional<int> id, std::string_view name = "");
  /// Adds a line to the table of standings, unless the entrant has one.
  void add_to_table(const TableLine& row, int line);
  /// Settles the winner and the discs of `pairing`, and adds it. If those disagree, the winner
  /// stands.
  void add(Pairing pairing);

  /// Tells of a line that was not used.
  void add_fault(int line, std::string text);
  /// Tells of an oddity in a line that was used all the same.
  void add_remark(int line, std::string text);
  /// Adds the fault that `text` is not what was `expected`.
  void refuse(int line, std::string_view text, std::string_view expected);

private:
  std::map<std::string, std::size_t> places_;
  std::set<std::size_t> in_table_;
  std::map<std::pair<std::size_t, int>, int> seats_;  ///< The line of each entrant in each round.
};

/// Takes what is in `marks` off the start of `text`, after any spaces, and returns it.
std::string_view take_while(std::string_view& text, std::string_view marks);
/// Takes `mark` off the start of `text`, after any spaces, if it is there.
bool take_mark(std::string_view& text, std::string_view mark);
/// The two names with a space between them, and no stray ones.
std::string full_name(std::string_view family, std::string_view first);
/// Sets the event's dates from "18/02/2023" or "18/02/2023 - 19/02/2023". Any other text is kept as
/// it is.
void set_days(EventResults& results, std::string_view written);
/// Sets Black's discs and, if they are known, White's. They may be such as 32.5.
void set_discs(Pairing& pairing, std::optional<double> black, std::optional<double> white);

inline constexpr std::string_view digits = "0123456789";

}  // namespace outflank::results_formats
