#include "outflank/tournament/matching/pairing_index.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace outflank {
namespace {

/// More than one is looked at, so that a search sees when several people fit, and can name them.
constexpr std::size_t pairings_looked_at = 6;

// The parts of a label are numbers from 0, or one of these two.
constexpr int left_open = -1;
constexpr int not_stated = -2;

// A score is filed by Black's discs, or above those by its winner.
int score_by_winner(std::optional<Outcome> outcome) {
  return outcome ? 2 * event_discs + static_cast<int>(*outcome) : not_stated;
}
int score_without_discs(std::optional<Outcome> outcome) {
  return outcome ? 3 * event_discs + static_cast<int>(*outcome) : 4 * event_discs;
}

}  // namespace

PairingIndex::PairingIndex(const std::vector<Pairing>& pairings) : is_taken_(pairings.size()) {
  constexpr std::size_t labels_of_each = 24;
  entries_.reserve(labels_of_each * pairings.size());
  for (std::uint32_t place = 0; place < pairings.size(); ++place) {
    const Pairing& game = pairings[place];
    const std::optional<Outcome> outcome = game.result.outcome;
    const int exactly = game.result.black_discs.value_or(score_without_discs(outcome));
    for (const int black : {static_cast<int>(game.players.black), left_open}) {
      for (const int white : {static_cast<int>(game.players.white), left_open}) {
        for (const int round : {game.round.value_or(not_stated), left_open}) {
          for (const int score : {exactly, score_by_winner(outcome), left_open})
            entries_.push_back({{black, white, round, score}, place});
        }
      }
    }
  }
  std::ranges::stable_sort(entries_, {}, &Entry::label);
  skips_.resize(entries_.size());
  std::iota(skips_.begin(), skips_.end(), 1);
}

PairingIndex::Shelf PairingIndex::shelf_of(const Label& label) const {
  const auto begin = std::ranges::lower_bound(entries_, label, {}, &Entry::label);
  const auto end = std::ranges::upper_bound(begin, entries_.end(), label, {}, &Entry::label);
  return {static_cast<std::uint32_t>(begin - entries_.begin()),
          static_cast<std::uint32_t>(end - entries_.begin())};
}

std::vector<PairingIndex::Shelf> PairingIndex::shelves(BySide<std::optional<std::size_t>> players,
                                                       std::optional<int> round,
                                                       const Result& score) const {
  const int black = players.black ? static_cast<int>(*players.black) : left_open;
  const int white = players.white ? static_cast<int>(*players.white) : left_open;
  const Shelf all = shelf_of({black, white, left_open, left_open});
  if (all.begin == all.end) return {};
  if (all.end - all.begin <= pairings_looked_at) return {all};

  std::vector<int> scores = {score_without_discs(std::nullopt)};
  for (const Result& each : {score, with_sides_exchanged(score)}) {
    if (each.black_discs) scores.push_back(*each.black_discs);
    if (each.outcome)
      scores.insert(scores.end(),
                    {score_without_discs(each.outcome), score_by_winner(each.outcome)});
  }
  scores.push_back(left_open);
  std::vector<Shelf> found;
  for (const int rounds :
       round ? std::vector{*round, not_stated, left_open} : std::vector{left_open}) {
    for (const int each : scores) {
      const Shelf shelf = shelf_of({black, white, rounds, each});
      if (shelf.begin != shelf.end) found.push_back(shelf);
    }
  }
  return found;
}

std::vector<std::size_t> PairingIndex::first_of(Shelf shelf) const {
  std::vector<std::size_t> found;
  for (auto place = shelf.begin; place < shelf.end && found.size() < pairings_looked_at; ++place)
    found.push_back(entries_[place].pairing);
  return found;
}

std::vector<std::size_t> PairingIndex::first_free_of(Shelf shelf) {
  std::vector<std::size_t> found;
  for (auto place = next_free(shelf.begin, shelf.end);
       place < shelf.end && found.size() < pairings_looked_at;
       place = next_free(place + 1, shelf.end))
    found.push_back(entries_[place].pairing);
  return found;
}

std::uint32_t PairingIndex::next_free(std::uint32_t place, std::uint32_t end) {
  std::uint32_t free = place;
  while (free < end && is_taken_[entries_[free].pairing]) free = skips_[free];
  while (place < free) place = std::exchange(skips_[place], free);
  return free;
}

}  // namespace outflank
