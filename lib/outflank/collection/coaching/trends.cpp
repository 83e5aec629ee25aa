#include "outflank/collection/coaching/trends.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "outflank/collection/coaching/chance.hpp"
#include "outflank/records/fields/dates.hpp"

namespace outflank {
namespace {

using words::Change;

/// The chance that a report on a player who has not changed calls anything clear.
constexpr double false_alarm_rate = 0.05;
constexpr std::size_t most_compared_causes = 4;
/// The test of chance counts whole numbers, so it takes ratings in steps of this size.
constexpr double rating_step = 20;

std::vector<const Review*> latest_reviews(std::span<const PupilsGame> games, std::size_t most) {
  std::vector<const Review*> reviews;
  for (auto game = games.rbegin(); game != games.rend() && reviews.size() < most; ++game) {
    if (is_comparable(*game)) reviews.insert(reviews.begin(), &game->review.value());
  }
  return reviews;
}

/// The causes with most mistakes in both groups together. Choosing by their difference would
/// favour the flukes.
std::vector<Concept> commonest_causes(const std::vector<const Review*>& reviews) {
  std::map<Concept, int> counts;
  for (const Review* review : reviews) {
    for (const Review::Mistake& mistake : review->mistakes) {
      if (mistake.cause) ++counts[*mistake.cause];
    }
  }
  std::vector<Concept> causes;
  causes.reserve(counts.size());
  for (const auto& [cause, count] : counts) causes.push_back(cause);
  std::ranges::stable_sort(causes, std::greater(), [&](Concept cause) { return counts[cause]; });
  causes.resize(std::min(causes.size(), most_compared_causes));
  return causes;
}

/// What one game has of the thing that `change` is about.
int amount_in(const Review& review, const Change& change) {
  switch (change.topic) {
    case Change::Topic::strength:
      return static_cast<int>(std::max(0.0, review.strength.rating) / rating_step);
    case Change::Topic::discs_lost:
      return std::max(0, review.loss);
    case Change::Topic::wins_thrown_away:
      return static_cast<int>(
          std::ranges::count(review.mistakes, true, &Review::Mistake::threw_win));
    case Change::Topic::cause:
      break;
  }
  return static_cast<int>(
      std::ranges::count(review.mistakes, change.cause, &Review::Mistake::cause));
}

/// Fills in the figures of `change`, for the two halves of `reviews`.
void measure(Change& change, std::span<const Review* const> reviews, double least_chance) {
  const std::size_t half = reviews.size() / 2;
  std::array<std::vector<int>, 2> amounts;
  std::array<human::Strength, 2> strengths;
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    amounts.at(i / half).push_back(amount_in(*reviews[i], change));
    strengths.at(i / half) += reviews[i]->strength;
  }
  const auto figure = [&](std::size_t group) {
    if (change.topic == Change::Topic::strength)
      return strengths.at(group).estimate().value_or(human::RatingEstimate{}).rating;
    return std::accumulate(amounts.at(group).begin(), amounts.at(group).end(), 0);
  };
  change.games = static_cast<int>(half);
  change.before = figure(0);
  change.after = figure(1);
  change.is_clear =
      change.before != change.after && chance_of_difference(amounts[0], amounts[1]) <= least_chance;
}

}  // namespace

bool is_comparable(const PupilsGame& game) {
  constexpr int least_moves = 40;
  return game.review && game.listed.variant.empty() && game.listed.moves >= least_moves;
}

std::vector<Change> changes_in(std::span<const PupilsGame> games) {
  std::vector<const Review*> reviews = latest_reviews(games, std::size_t{2} * most_compared_games);
  if (reviews.size() % 2 != 0) reviews.erase(reviews.begin());
  if (std::ssize(reviews) / 2 < least_compared_games) return {};

  std::vector<Change> changes = {{Change::Topic::discs_lost}, {Change::Topic::wins_thrown_away}};
  if (std::ranges::all_of(reviews, [](const Review* each) { return each->strength.games > 0; }))
    changes.insert(changes.begin(), {Change::Topic::strength});
  for (const Concept cause : commonest_causes(reviews))
    changes.push_back({Change::Topic::cause, cause});
  for (Change& change : changes)
    measure(change, reviews, false_alarm_rate / static_cast<double>(changes.size()));
  return changes;
}

std::vector<Stretch> stretches_of(std::span<const PupilsGame> games) {
  constexpr std::ptrdiff_t least_games = 10;
  constexpr std::ptrdiff_t most_stretches = 12;
  const std::ptrdiff_t total = std::ranges::count_if(games, is_comparable);
  if (total == 0) return {};
  std::vector<Stretch> stretches(
      std::clamp<std::ptrdiff_t>(total / least_games, 1, most_stretches));
  for (std::ptrdiff_t place = 0; const PupilsGame& game : games) {
    if (!game.review || !is_comparable(game)) continue;
    Stretch& stretch = stretches[place++ * std::ssize(stretches) / total];
    if (const std::string day = iso_date(game.listed.date); !day.empty()) {
      if (stretch.first_date.empty()) stretch.first_date = day;
      stretch.last_date = day;
    }
    stretch.strength += game.review->strength;
    stretch.loss_per_game += (game.review->loss - stretch.loss_per_game) / ++stretch.games;
  }
  return stretches;
}

std::optional<words::Habit> main_habit_in(std::span<const PupilsGame> games) {
  std::map<Concept, words::Habit> habits;
  for (const Review* review : latest_reviews(games, most_compared_games)) {
    for (const Review::Mistake& mistake : review->mistakes) {
      if (!mistake.cause || !mistake.is_avoidable) continue;
      words::Habit& habit =
          habits.try_emplace(*mistake.cause, words::Habit{*mistake.cause, 0, 0, 0, true, true})
              .first->second;
      ++habit.mistakes;
      habit.games_decided += mistake.has_decided ? 1 : 0;
      habit.discs += mistake.loss;
      habit.is_exact &= mistake.is_exact;
      habit.are_decisions_exact &= mistake.is_exact || !mistake.has_decided;
    }
  }
  // One or two mistakes are not yet a habit.
  std::erase_if(habits, [](const auto& each) { return each.second.mistakes < 3; });
  const auto main = std::ranges::max_element(habits, {}, [](const auto& each) {
    return std::pair(each.second.games_decided, each.second.discs);
  });
  return main != habits.end() ? std::optional(main->second) : std::nullopt;
}

}  // namespace outflank
