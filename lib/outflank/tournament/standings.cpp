#include "outflank/tournament/standings.hpp"

#include <algorithm>
#include <cmath>

namespace outflank {
namespace {

constexpr int board_squares = 64;

std::vector<const Pairing*> counted_games(const EventResults& results, bool with_play_offs) {
  std::vector<const Pairing*> games;
  for (const Pairing& pairing : results.pairings) {
    if (pairing.result.outcome && pairing.players.black != pairing.players.white &&
        (with_play_offs || pairing.stage.empty()))
      games.push_back(&pairing);
  }
  return games;
}

int rounds_in(const std::vector<Standing>& table) {
  int most = 0;
  for (const Standing& row : table) most = std::max(most, row.games + row.byes);
  return most;
}

/// In the order of the entrants.
std::vector<Standing> points_from(const EventResults& results,
                                  const std::vector<const Pairing*>& games) {
  std::vector<Standing> table;
  for (const Entrant& entrant : results.entrants)
    table.push_back({.entrant = table.size(), .byes = entrant.byes.value_or(0)});
  for (const Pairing* game : games) {
    for (const Side side : both_sides) {
      Standing& row = table[game->players[side]];
      ++row.games;
      row.points += 0.5 + 0.5 * sign_of(side) * static_cast<int>(game->result.outcome.value());
    }
  }
  // A point that lacks its game may be that of a line which could not be read.
  const bool is_whole = std::ranges::none_of(results.problems, &LineProblem::is_fault);
  const int rounds = rounds_in(table);
  for (Standing& row : table) {
    const Entrant& entrant = results.entrants[row.entrant];
    const double unexplained = entrant.stated_points.value_or(row.points) - row.points;
    if (is_whole && !entrant.byes && unexplained > 0 && unexplained <= rounds - row.games &&
        unexplained == std::round(unexplained))
      row.byes = static_cast<int>(unexplained);
    row.points += row.byes;
  }
  return table;
}

void add_tie_breaks(Standings& standings, const std::vector<const Pairing*>& games, int rounds) {
  std::vector<Standing>& table = standings.table;
  const auto self_draw = [&](const Standing& row) {
    return board_squares / 2.0 + standings.coefficient * row.points;
  };
  for (Standing& row : table) {
    row.discs = 0;
    row.brightwell = (rounds - row.games) * self_draw(row);
  }
  for (const Pairing* game : games) {
    for (const Side side : both_sides) {
      Standing& row = table[game->players[side]];
      const Standing& opponent = table[game->players[opposite(side)]];
      const auto discs = side == Side::black ? game->result.black_discs : game->result.white_discs;
      if (!discs || !row.discs || !row.brightwell) {
        row.discs.reset();
        row.brightwell.reset();
        continue;
      }
      *row.discs += *discs;
      *row.brightwell += opponent.games + opponent.byes < rounds
                             ? self_draw(row)
                             : *discs + standings.coefficient * opponent.points;
    }
  }
}

}  // namespace

Standings standings_of(const EventResults& results) {
  // Finals mostly stand apart from the table, but the points that the results state have the say.
  const auto agreeing = [&](bool with_play_offs) {
    return std::ranges::count_if(points_from(results, counted_games(results, with_play_offs)),
                                 [&](const Standing& row) {
                                   return results.entrants[row.entrant].stated_points == row.points;
                                 });
  };
  const bool with_play_offs =
      counted_games(results, false).empty() || agreeing(true) > agreeing(false);
  const std::vector<const Pairing*> games = counted_games(results, with_play_offs);

  Standings standings = {points_from(results, games), 0, with_play_offs};
  const int rounds = rounds_in(standings.table);
  standings.coefficient = results.brightwell_coefficient.value_or(
      std::round(static_cast<double>(board_squares) / std::max(rounds, 1)));
  add_tie_breaks(standings, games, rounds);

  std::vector<Standing>& table = standings.table;
  const auto rank = [](const Standing& row) { return std::pair(row.points, row.brightwell); };
  std::ranges::stable_sort(table, std::greater(), rank);
  for (std::size_t i = 0; i < table.size(); ++i)
    table[i].place = i > 0 && rank(table[i]) == rank(table[i - 1]) ? table[i - 1].place
                                                                   : static_cast<int>(i) + 1;
  return standings;
}

}  // namespace outflank
