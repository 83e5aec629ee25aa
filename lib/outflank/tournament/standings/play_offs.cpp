#include "outflank/tournament/standings/play_offs.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "outflank/records/text/words.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank {
namespace {

/// The words with which both headings start: "Final" for "Final 1" and "Final (2/3)".
std::string shared_heading(std::string_view first, std::string_view other) {
  constexpr std::string_view separators = " \t#,:()";
  const std::vector<std::string_view> words = split(first, separators);
  const auto differing = std::ranges::mismatch(words, split(other, separators)).in1;
  if (differing == words.end()) return std::string(first);
  if (differing == words.begin()) return "";
  const bool says_game = differing - words.begin() > 1 && lower_case(differing[-1]) == "game";
  return {first.begin(), differing[says_game ? -2 : -1].end()};
}

/// The games of two players are one match if they have one heading. So are those whose headings
/// start alike, if neither player has another play-off between them.
std::vector<PlayOff> matches_in(const EventResults& results) {
  std::vector<PlayOff> matches;
  std::map<std::tuple<std::string, std::size_t, std::size_t>, std::size_t> places;
  std::vector<std::optional<std::size_t>> latest(results.entrants.size());
  for (std::size_t i = 0; i < results.pairings.size(); ++i) {
    const Pairing& game = results.pairings[i];
    const auto& [black, white] = game.players;
    if (!game.is_play_off || black == white) continue;
    const std::optional<std::size_t> last = latest[black];
    const bool goes_on =
        last && last == latest[white] && !shared_heading(matches[*last].stage, game.stage).empty();
    const std::size_t place =
        places
            .try_emplace({game.stage, std::min(black, white), std::max(black, white)},
                         goes_on ? *last : matches.size())
            .first->second;
    if (place == matches.size()) matches.push_back({game.stage, {black, white}});
    latest[black] = latest[white] = place;
    PlayOff& match = matches[place];
    match.stage = shared_heading(match.stage, game.stage);
    match.pairings.push_back(i);
    for (const Side side : both_sides)
      match.points.at(game.players[side] == match.players[0] ? 0 : 1) += game.points(side);
  }
  for (PlayOff& match : matches) {
    const auto undecided = std::ranges::count_if(
        match.pairings, [&](std::size_t i) { return !results.pairings[i].is_decided(); });
    if (match.points[0] < match.points[1]) {
      std::ranges::reverse(match.players);
      std::ranges::reverse(match.points);
    }
    match.has_winner = match.points[0] > match.points[1] + static_cast<double>(undecided);
  }
  return matches;
}

}  // namespace

std::vector<PlayOff> play_offs_of(const EventResults& results, const Standings& standings) {
  std::vector<PlayOff> matches = matches_in(results);
  std::vector<std::size_t> seats(results.entrants.size(), SIZE_MAX);
  for (std::size_t i = 0; i < standings.table.size(); ++i)
    seats[standings.table[i].entrant] = i + 1;
  std::vector<const PlayOff*> last_match(results.entrants.size());
  std::map<std::string, int> matches_of_stage;
  for (const PlayOff& match : matches) {
    for (const std::size_t player : match.players) last_match[player] = &match;
    ++matches_of_stage[match.stage];
  }

  for (PlayOff& match : matches) {
    const auto [winner, loser] = match.players;
    const std::size_t better = std::min(seats[winner], seats[loser]);
    const std::size_t worse = std::max(seats[winner], seats[loser]);
    const bool is_last = last_match[winner] == &match && last_match[loser] == &match &&
                         !names_a_qualifier(match.stage) && !names_a_side_event(match.stage);
    if (names_the_final(match.stage) && matches_of_stage[match.stage] == 1) {
      match.place = 1;
    } else if (is_last && (better == 1 || better == 3) && worse == better + 1) {
      match.place = static_cast<int>(better);
    }
    if (!match.has_winner) continue;
    seats[winner] = better;
    seats[loser] = worse;
  }
  // Two finals, such as those of two divisions, leave it open which is for the title.
  if (std::ranges::count(matches, 1, &PlayOff::place) > 1) {
    for (PlayOff& match : matches) match.place.reset();
  }
  for (PlayOff& match : matches) {
    const auto goes_on_to = [&](std::size_t player) { return last_match[player]->place; };
    match.is_semi_final = !match.place && match.has_winner && goes_on_to(match.players[0]) == 1 &&
                          goes_on_to(match.players[1]) == 3;
  }
  return matches;
}

}  // namespace outflank
