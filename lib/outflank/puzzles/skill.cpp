#include "outflank/puzzles/skill.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/puzzles/difficulty.hpp"

namespace outflank {
namespace {

// Ratings are log odds: a pupil solves half of the puzzles that have the pupil's own rating.
constexpr double wanted_success = 0.75;
constexpr double lowest_rating = -4;
constexpr double highest_rating = 6;
/// The most that one answer moves a rating.
constexpr double rating_step = 1.2;
/// Difficulty is for tournament players, to whom the ideas of all levels are familiar.
constexpr double rating_per_level = 0.7;

double rating_of(const Puzzle& puzzle) {
  return log_odds(puzzle.difficulty / 100) + rating_per_level * static_cast<int>(puzzle.level());
}

}  // namespace

Skill::Skill(const Deck& deck, const Cards& cards) : rating_(lowest_rating) {
  std::multimap<Moment, std::pair<const Puzzle*, bool>> answers;
  for (const Puzzle& puzzle : deck) {
    if (const auto found = cards.find(puzzle.id()); found != cards.end()) {
      const Card& card = found->second;
      answers.emplace(card.answered(), std::pair(&puzzle, card.solved == card.tries));
    }
  }
  for (const auto& [time, answer] : answers) record(*answer.first, answer.second);
}

void Skill::record(const Puzzle& puzzle, bool is_solved) {
  const double surprise = (is_solved ? 1 : 0) - chance_of(rating_ - rating_of(puzzle));
  rating_ = std::clamp(rating_ + rating_step * surprise, lowest_rating, highest_rating);
}

std::size_t Skill::choose(const std::vector<const Puzzle*>& waiting, const Cards& cards) const {
  if (cards.contains(waiting.front()->id())) return 0;
  const auto misfit = [&](const Puzzle* puzzle) {
    return std::abs(rating_ - rating_of(*puzzle) - log_odds(wanted_success));
  };
  return std::ranges::min_element(waiting, {}, misfit) - waiting.begin();
}

}  // namespace outflank
