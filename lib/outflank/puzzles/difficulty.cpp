#include "outflank/puzzles/difficulty.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/puzzles/kinds.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// A goal such as a corner tells the player what to look for, so how good the moves look matters
/// far less than how much has to be read. No games show how often such a goal is missed: these
/// numbers are set by judgement.
double miss_by_reading(const Task& task, double miss_in_a_game, double rating) {
  const int plies = puzzle_kind(task.kind).traits.counts_moves ? 2 * (task.target - 1) : 1;
  return chance_of(-5.5 + 0.9 * plies + 0.6 * std::log(task.choices().size()) +
                   0.15 * log_odds(miss_in_a_game) + (human::tournament_rating - rating) / 500);
}

/// A puzzle that says what to look for is neither played out nor has listed answers.
double miss_in_puzzle(const Task& task, double miss_in_a_game, int rating) {
  return task.is_played_out() || !task.answers.empty()
             ? miss_in_a_game
             : miss_by_reading(task, miss_in_a_game, rating);
}

SquareSet right_moves(const Puzzle& puzzle) {
  return puzzle.task.answers | SquareSet{puzzle.solution()};
}

double as_percent(double chance) {
  return std::round(1000 * chance) / 10;
}

}  // namespace

double log_odds(double chance) {
  const double kept = std::clamp(chance, 0.005, 0.995);
  return std::log(kept / (1 - kept));
}

double chance_of(double log_odds) {
  return 1 / (1 + std::exp(-log_odds));
}

FirstLook rate(const Puzzle& puzzle, Solver& solver) {
  const Task& task = puzzle.task;
  human::Chances chances = human::Choice(task.position, std::nullopt, solver).typical_chances();
  const SquareSet wrong = task.choices() - right_moves(puzzle);
  const double miss = human::chance_of(chances, wrong) / human::chance_of(chances, task.choices());
  std::erase_if(chances, [&](const auto& each) { return !wrong.contains(each.first); });
  const Square temptation = !task.decoys.empty() ? task.decoys.front()
                            : chances.empty()    ? puzzle.solution()
                                                 : human::likeliest(chances);
  return {as_percent(miss_in_puzzle(task, miss, human::tournament_rating)), temptation};
}

Pitfalls::Pitfalls(const Puzzle& puzzle, Solver& solver) : task_(puzzle.task) {
  turns_.push_back({{task_.position, std::nullopt, solver}, task_.choices(), right_moves(puzzle)});
  if (!task_.is_played_out()) return;

  const Replay line = replay(task_.position, puzzle.line);
  Task later = task_;
  for (int ply = 1; ply < line.length(); ++ply) {
    later.position = line.positions[ply];
    const SquareSet legal = later.position.legal_moves();
    if (later.position.side() == task_.position.side() && legal.size() > 1)
      turns_.push_back(
          {{later.position, line.move_to(ply), solver}, legal, goal_moves(later, solver)});
  }
}

double Pitfalls::miss_chance(int rating) const {
  double solved = 1;
  for (const auto& [choice, offered, right] : turns_) {
    const human::Chances chances = choice.chances(rating);
    solved *= human::chance_of(chances, right) / human::chance_of(chances, offered);
  }
  return miss_in_puzzle(task_, 1 - solved, rating);
}

double Pitfalls::difficulty(int rating) const {
  return as_percent(miss_chance(rating));
}

void rate_for_pupil(std::span<Puzzle> puzzles, int rating, Solver& solver) {
  solver.for_each(puzzles.size(), [&](std::size_t index, Solver& own) {
    puzzles[index].pupil_difficulty = Pitfalls(puzzles[index], own).difficulty(rating);
  });
}

std::string_view band_of(double difficulty) {
  std::string_view found = bands.front().name;
  for (const Band& band : bands) {
    if (difficulty >= band.from) found = band.name;
  }
  return found;
}

}  // namespace outflank
