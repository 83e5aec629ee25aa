#include "outflank/puzzles/mining/highlights.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "outflank/analysis/turning_points.hpp"
#include "outflank/puzzles/mining/posing.hpp"

namespace outflank {
namespace {

constexpr double most_pleasing_difficulty = 35;
constexpr int longest_ending = 12;

using Rank = std::pair<bool, double>;  ///< Less is better.

std::optional<std::pair<Rank, Puzzle>> best_of(const AnalyzedGame& game, Solver& solver) {
  std::optional<std::pair<Rank, Puzzle>> best;
  for (const MoveReport* move :
       game.report ? turning_points(*game.report) : std::vector<const MoveReport*>()) {
    std::optional<Puzzle> puzzle = find_puzzle(
        move->before, {.kinds = {"win", "midgame"}, .most_played_out = longest_ending}, solver);
    if (!puzzle || puzzle->solution() == move->move) continue;
    const Rank rank = {move->grade != Grade::blunder,
                       std::abs(puzzle->difficulty - most_pleasing_difficulty)};
    puzzle->source = source_at(game.record.game, game.played, move->number - 1);
    if (!best || rank < best->first) best = {rank, std::move(*puzzle)};
  }
  return best;
}

}  // namespace

Deck highlights(const std::vector<AnalyzedGame>& games, std::size_t count, Solver& solver,
                Language language) {
  std::vector<std::optional<std::pair<Rank, Puzzle>>> found(games.size());
  solver.for_each(games.size(),
                  [&](std::size_t i, Solver& own) { found[i] = best_of(games[i], own); });
  std::multimap<Rank, Puzzle> ranked;
  for (auto& each : found) {
    if (each) ranked.insert(std::move(*each));
  }
  Deck deck;
  for (auto& [rank, puzzle] : ranked) {
    if (deck.size() < count) deck.push_back(std::move(puzzle));
  }
  std::ranges::stable_sort(deck, {}, &Puzzle::difficulty);
  solver.for_each(deck.size(),
                  [&](std::size_t i, Solver& own) { add_reasons(deck[i], own, language); });
  return deck;
}

}  // namespace outflank
