#include "outflank/tournament/formats/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "outflank/records/fields/names.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::results_formats {

std::size_t Builder::entrant(std::optional<int> id, std::string_view name) {
  const std::string key = id ? std::to_string(*id) : name_key(name);
  const auto [place, is_new] = places_.emplace(key, results.entrants.size());
  if (is_new) results.entrants.push_back({id});
  if (std::string& known = results.entrants[place->second].name; known.empty()) known = name;
  return place->second;
}

void Builder::add_to_table(const TableLine& row, int line) {
  if (in_table_.insert(row.entrant).second) return results.table.push_back(row);
  add_fault(line, fmt::format("the number of {} is in the table twice; the first line counts",
                              results.entrants[row.entrant].label()));
}

void Builder::add(Pairing pairing) {
  constexpr int squares = event_discs;
  Result& result = pairing.result;
  if (result.black_discs && !result.white_discs) result.white_discs = squares - *result.black_discs;
  if (result.white_discs && !result.black_discs) result.black_discs = squares - *result.white_discs;
  if (result.black_discs && result.white_discs) {
    const DiscCount discs = {*result.black_discs, *result.white_discs};
    const Outcome by_discs = outcome_of(discs.black - discs.white);
    const bool is_contradicted = result.outcome.value_or(by_discs) != by_discs;
    const bool is_impossible =
        discs.black + discs.white > squares || discs.black < 0 || discs.white < 0;
    if (is_contradicted || is_impossible) {
      add_remark(pairing.line,
                 fmt::format("the discs {} {}, so only the winner is taken", discs.text(),
                             is_impossible ? "do not fit the board"
                                           : "contradict who is said to have won"));
    }
    result.outcome = result.outcome.value_or(by_discs);
    // "1-0" only names the winner.
    if (is_contradicted || is_impossible || discs.black + discs.white <= 2)
      result = {.outcome = result.outcome, .ending = result.ending};
  }
  for (const Side side : both_sides) {
    const std::size_t player = pairing.players[side];
    const bool is_self = pairing.players.black == pairing.players.white;
    const Entrant& who = results.entrants[player];
    const auto [first, is_new] =
        seats_.emplace(std::pair(player, pairing.round.value_or(0)), pairing.line);
    if (who.is_unknown() || (!is_self && (is_new || !pairing.round || !pairing.stage.empty())))
      continue;
    results.problems.push_back(
        {pairing.line,
         who.label() + (is_self ? " is both players"
                                : fmt::format(" plays in {} on line {} too; both games are counted",
                                              pairing.when(), first->second)),
         is_self});
    break;
  }
  results.pairings.push_back(std::move(pairing));
}

void Builder::add_fault(int line, std::string text) {
  results.problems.push_back({line, std::move(text)});
}

void Builder::add_remark(int line, std::string text) {
  results.problems.push_back({line, std::move(text), false});
}

void Builder::refuse(int line, std::string_view text, std::string_view expected) {
  add_fault(line,
            fmt::format("{} is not understood; expected {}", in_quotes(trim(text)), expected));
}

std::string_view take_while(std::string_view& text, std::string_view marks) {
  text = trim(text);
  const std::string_view taken = text.substr(0, text.find_first_not_of(marks));
  text.remove_prefix(taken.size());
  return taken;
}

bool take_mark(std::string_view& text, std::string_view mark) {
  text = trim(text);
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(mark.size());
  return true;
}

std::string full_name(std::string_view family, std::string_view first) {
  return fmt::to_string(fmt::join(split(fmt::format("{} {}", family, first)), " "));
}

void set_days(EventResults& results, std::string_view written) {
  const std::vector<std::string_view> parts = split(written, "/ -");
  const auto day_at = [&](std::size_t first) -> std::string {
    if (parts.size() < first + 3 || parts[first + 2].size() != 4) return "";
    const int day = parse_int(parts[first]).value_or(0);
    const int month = parse_int(parts[first + 1]).value_or(0);
    if (day < 1 || day > 31 || month < 1 || month > 12) return "";
    return fmt::format("{}.{:02}.{:02}", parts[first + 2], month, day);
  };
  results.date = day_at(0).empty() ? std::string(trim(written)) : day_at(0);
  results.last_date = day_at(3);
}

void set_discs(Pairing& pairing, std::optional<double> black, std::optional<double> white) {
  if (black > 1 && black < event_discs && *black != std::round(*black)) {
    pairing.fractional_discs = black;
    if (!pairing.result.outcome)
      pairing.result.outcome = 2 * *black > event_discs ? Outcome::win : Outcome::loss;
    return;
  }
  if (black) pairing.result.black_discs = static_cast<int>(*black);
  if (white) pairing.result.white_discs = static_cast<int>(*white);
}

}  // namespace outflank::results_formats
