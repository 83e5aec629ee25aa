#include "outflank/puzzles/difficulty.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/puzzles/appeal.hpp"
#include "outflank/puzzles/kinds.hpp"

namespace outflank {
namespace {

/// The chance of going wrong at each later move of a solution that is played out.
constexpr double later_slip = 0.015;

/// A goal such as a corner tells the player what to look for, so how good the moves look matters
/// far less than how much has to be read. No games show how often such a goal is missed: these
/// numbers are set by judgement.
double miss_by_reading(const Task& task, double miss_by_appeal) {
  const int plies = puzzle_kind(task.kind).traits.counts_moves ? 2 * (task.target - 1) : 1;
  return chance_of(-5.5 + 0.9 * plies + 0.6 * std::log(task.choices().size()) +
                   0.15 * log_odds(miss_by_appeal));
}

}  // namespace

double log_odds(double chance) {
  const double kept = std::clamp(chance, 0.005, 0.995);
  return std::log(kept / (1 - kept));
}

double chance_of(double log_odds) {
  return 1 / (1 + std::exp(-log_odds));
}

Rating rate(const Puzzle& puzzle, Solver& solver) {
  const Task& task = puzzle.task;
  std::vector<AssessedMove> offered = puzzle.moves;
  std::erase_if(offered,
                [&](const AssessedMove& move) { return !task.choices().contains(move.square); });
  const std::vector<double> chances = AppealNetwork::built_in().pick_chances(
      appeal_traits(task.position, offered, puzzle.solution(), solver));
  double miss = 0;
  std::pair temptation = {-1.0, puzzle.solution()};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const Square move = offered[i].square;
    if (move == puzzle.solution() || task.answers.contains(move)) continue;
    miss += chances[i];
    if (chances[i] > temptation.first) temptation = {chances[i], move};
  }
  if (task.is_played_out()) {
    const int later_moves = (task.position.empty_count() - 1) / 2;
    miss = 1 - (1 - miss) * std::pow(1 - later_slip, later_moves);
  } else if (task.answers.empty()) {
    miss = miss_by_reading(task, miss);
  }
  return {std::round(1000 * miss) / 10,
          task.decoys.empty() ? temptation.second : task.decoys.front()};
}

std::string_view band_of(double difficulty) {
  std::string_view found = bands.front().name;
  for (const Band& band : bands) {
    if (difficulty >= band.from) found = band.name;
  }
  return found;
}

}  // namespace outflank
