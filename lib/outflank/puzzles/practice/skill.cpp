#include "outflank/puzzles/practice/skill.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "outflank/puzzles/difficulty.hpp"

namespace outflank {
namespace {

constexpr double wanted_success = 0.75;
/// In log odds: how much easier than that the very first puzzle should be. It soon wears off.
constexpr double gentle_start = 5;

constexpr std::size_t most_remembered_tries = 60;
/// What is left of the weight of a try, and of the first guess, after each later try.
constexpr double retention = 0.96;
/// Until the tries say otherwise, a pupil is taken for a beginner.
constexpr double first_guess = 600;
constexpr double first_doubt = 600;
/// Anyone may slip or be lucky, so one try never rules a rating out.
constexpr double least_chance = 0.03;

/// In log odds of success: what counts for a theme that is always missed, and against the theme of
/// the puzzle just before.
constexpr double pull_of_weakness = 4;
constexpr double push_of_sameness = 1;

/// About so many candidates are rated for one choice, so that a large deck is no slower.
constexpr std::size_t most_rated = 96;
/// With more empty squares, the later turns of a puzzle take too long to solve, and are not rated.
constexpr int most_rated_empties = 16;

int rating_at(std::size_t place, std::size_t count) {
  const auto [least, most] = human::rating_range;
  return least + (most - least) * static_cast<int>(place) / static_cast<int>(count - 1);
}

/// Some of each main theme, from its easiest to its hardest.
std::vector<const Puzzle*> shortlist(const std::vector<const Puzzle*>& candidates) {
  std::map<std::string_view, std::vector<const Puzzle*>> by_theme;
  for (const Puzzle* puzzle : candidates) by_theme[puzzle->theme()].push_back(puzzle);
  std::vector<const Puzzle*> some;
  for (auto& [theme, puzzles] : by_theme) {
    std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
    const std::size_t count = std::min(puzzles.size(), most_rated / by_theme.size() + 1);
    for (std::size_t i = 0; i < count; ++i) some.push_back(puzzles[i * puzzles.size() / count]);
  }
  return some;
}

}  // namespace

void Skill::record(const Puzzle& puzzle, bool is_solved) {
  tries_.push_back({&puzzle, is_solved});
  if (tries_.size() > most_remembered_tries) tries_.pop_front();
}

void Skill::look_at(const std::vector<const Puzzle*>& puzzles, Solver& solver) {
  std::vector<const Puzzle*> unknown = puzzles;
  std::erase_if(unknown, [&](const Puzzle* each) { return chances_.contains(each); });
  std::vector<ByRating> found(unknown.size());
  solver.for_each(unknown.size(), [&](std::size_t index, Solver& own) {
    Puzzle puzzle = {unknown[index]->task, unknown[index]->line};
    if (puzzle.position().empty_count() > most_rated_empties) puzzle.line = {puzzle.solution()};
    const Pitfalls pitfalls(puzzle, own);
    for (std::size_t i = 0; i < rating_count; ++i)
      found[index].at(i) = 1 - pitfalls.miss_chance(rating_at(i, rating_count));
  });
  for (std::size_t i = 0; i < unknown.size(); ++i) chances_[unknown[i]] = found[i];
}

Skill::ByRating Skill::belief() const {
  ByRating weights{};
  for (std::size_t i = 0; i < rating_count; ++i) {
    const double off = (rating_at(i, rating_count) - first_guess) / first_doubt;
    double evidence = -off * off / 2;
    for (const auto& [puzzle, is_solved] : tries_) {
      const double chance = std::clamp(chances_.at(puzzle).at(i), least_chance, 1 - least_chance);
      evidence = retention * evidence + std::log(is_solved ? chance : 1 - chance);
    }
    weights.at(i) = std::exp(evidence);
  }
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  return weights;
}

double Skill::chance_of_solving(const Puzzle& puzzle, const ByRating& belief) const {
  return std::inner_product(belief.begin(), belief.end(), chances_.at(&puzzle).begin(), 0.0);
}

std::map<std::string_view, double> Skill::weaknesses() const {
  std::map<std::string_view, double> excess;
  std::map<std::string_view, int> tries;
  for (const auto& [puzzle, is_solved] : tries_) {
    excess[puzzle->theme()] += wanted_success - (is_solved ? 1 : 0);
    ++tries[puzzle->theme()];
  }
  // A single miss says nothing of a theme, so one is forgiven.
  for (auto& [theme, misses] : excess)
    misses = std::max(0.0, misses - wanted_success) / tries[theme];
  return excess;
}

const Puzzle& Skill::choose(const std::vector<const Puzzle*>& candidates, Solver& solver) {
  const std::vector<const Puzzle*> some = shortlist(candidates);
  std::vector<const Puzzle*> needed = some;
  for (const Try& each : tries_) needed.push_back(each.puzzle);
  look_at(needed, solver);

  const ByRating ratings = belief();
  std::map<std::string_view, double> weakness = weaknesses();
  const double wanted =
      log_odds(wanted_success) + gentle_start / static_cast<double>(1 + tries_.size());
  const auto misfit = [&](const Puzzle* puzzle) {
    const bool is_same = !tries_.empty() && tries_.back().puzzle->theme() == puzzle->theme();
    const double off = std::abs(log_odds(chance_of_solving(*puzzle, ratings)) - wanted);
    // Even a weak theme should not come twice in a row.
    if (is_same) return off + push_of_sameness;
    const double weak = weakness[puzzle->theme()];
    return off * (1 - weak) - pull_of_weakness * weak;
  };
  return **std::ranges::min_element(some, {}, misfit);
}

}  // namespace outflank
